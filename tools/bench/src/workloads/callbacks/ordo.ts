import { math } from 'ordo-ecs';
import type { Builder, Size } from '../../harness/types.js';
import { PLAIN, bothWays } from '../../libraries/ways.js';
import { KINDS } from './kinds.js';

const kindOf = (size: Size) => KINDS[size.kind as keyof typeof KINDS];

export const { each, compiled } = bothWays((size, way) => kindOf(size)(size, way, math));

/** A plain callback with the engine's own `Math`. */
export const native: Builder = (size) => kindOf(size)(size, PLAIN, Math);
