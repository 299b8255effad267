import type { Row } from '../harness/types.js';
import { cliffs } from './cliffs.js';
import { compiled } from './compiled.js';
import { closures, iteration } from './iteration.js';
import { frontEnd } from './front-end.js';
import { relations } from './relations.js';
import { replication } from './replication.js';
import { state } from './state.js';
import { storage } from './storage.js';
import { structure } from './structure.js';
import { systems } from './systems.js';

/** Ordo's interfaces against every peer, in time a step. */
export const comparisons: readonly Row[] = [...iteration, ...structure];

/** Rows with entries and units of their own. */
export const details: readonly Row[] = [
  closures,
  ...storage,
  ...relations,
  ...compiled,
  ...state,
  ...replication,
  ...systems,
  ...frontEnd,
  ...cliffs,
];

export const rows: readonly Row[] = [...comparisons, ...details];
