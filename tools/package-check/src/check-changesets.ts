import { report, root } from '@ordo-ecs/workspace';
import { checkChangesets } from './changesets.js';

report(
  await checkChangesets(root),
  'The changesets are valid, and all packages have one version, which the changelog describes.',
);
