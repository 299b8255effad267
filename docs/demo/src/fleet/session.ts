import { createHooks } from 'ordo-ecs/react';
import { threadedMemory } from 'ordo-ecs/threads';
import { useSyncExternalStore } from 'react';
import { createGame } from './game/game.js';

// It has one thread unless the page is cross-origin isolated.
export const memory = await threadedMemory();
export const { world, game } = createGame(memory);
// The schedule calls `sync` after it has drawn, so the panel and the picture show the same moment.
export const { useComponent, useQuery, useResource, sync } = createHooks(world, { auto: false });

// The inspector can pause the game too, so the page follows the schedule.
const onPauseChange = (notify: () => void) => game.onPauseChange(notify);
export const usePaused = () => useSyncExternalStore(onPauseChange, () => game.paused);
