// Distances are in the arena's units. Its centre is at 0, and times are in ticks unless they say otherwise.
export const ARENA_WIDTH = 1600;
export const ARENA_HEIGHT = 1000;
/** Reinforcements arrive this far to the left or right, and damaged ships flee there. */
export const HOME_X = 760;
export const RANGE = 130;
export const RELOAD_TICKS = 70;
export const PULSE_RADIUS = 130;
export const PULSE_SECONDS = 4;

export const MODELS = {
  fighter: { speed: 85, hull: 24, turrets: [0] },
  cruiser: { speed: 45, hull: 260, turrets: [-5, 0, 5] },
};
