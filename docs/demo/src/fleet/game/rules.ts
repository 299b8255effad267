// Distances are in the arena's units, and its centre is at 0.
export const ARENA_WIDTH = 1600;
export const ARENA_HEIGHT = 1000;
/** Reinforcements arrive this far to the left or right, and damaged ships flee there. */
export const HOME_X = 760;
export const SPACING = 5;
export const RANGE = 45;
export const PULSE_RADIUS = 130;
export const PULSE_SECONDS = 4;
/** The seconds in one tick. */
export const STEP = 1 / 60;
export const LOOK_TICKS = 31; // It is odd, as every other slot holds a turret.
export const RELOAD_TICKS = 70;
