import type { Row } from '../harness/types.js';
import { blueprints } from './blueprints.js';
import { callbacks } from './callbacks.js';
import { cliffs } from './cliffs.js';
import { iteration } from './iteration.js';
import { neighbourCliffs, neighbours } from './neighbours.js';
import { order } from './order.js';
import { relations } from './relations.js';
import { replication } from './replication.js';
import { state } from './state.js';
import { strategy } from './strategy.js';
import { structure } from './structure.js';
import { threadCliffs } from './threads.js';

export const rows: readonly Row[] = [
  strategy,
  ...neighbours,
  ...iteration,
  ...structure,
  ...relations,
  ...blueprints,
  ...order,
  ...state,
  ...replication,
  ...callbacks,
  ...cliffs,
  ...neighbourCliffs,
  ...threadCliffs,
];
