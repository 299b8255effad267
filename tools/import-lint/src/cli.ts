import { report, root } from '@ordo-ecs/workspace';
import { lint } from './lint.js';
import { describeViolation } from './violation.js';

const violations = await lint(process.argv[2] ?? root);
report(
  violations.map(describeViolation),
  'Every import follows the layer and folder tables, and each name is declared once.',
);
