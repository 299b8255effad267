import { createHooks } from 'ordo-ecs/react';
import { useSyncExternalStore } from 'react';
import { createGame } from './game/game.js';

export const { world, game } = createGame();
// The schedule calls `sync` after it has drawn, so the panel and the picture show the same moment.
export const { useComponent, useQuery, useResource, sync } = createHooks(world, { auto: false });

// The inspector can pause the game too, so the page follows the schedule.
const onPauseChange = (notify: () => void) => game.onPauseChange(notify);
export const usePaused = () => useSyncExternalStore(onPauseChange, () => game.paused);
