import { createHooks } from 'ordo-ecs/react';
import { createGame } from './game/game.js';

export const { world, game } = createGame();
// The schedule calls `sync` after it has drawn, so the panel and the picture show the same moment.
export const { useComponent, useQuery, useResource, sync } = createHooks(world, { auto: false });
