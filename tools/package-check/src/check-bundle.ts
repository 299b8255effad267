import { join } from 'node:path';
import { report, root } from '@ordo-ecs/workspace';
import * as library from 'ordo-ecs';
import { checkBundle } from './bundle.js';

// prettier-ignore
const IMPORTED = [
  'World', 'component',
  'read', 'write', 'optional', 'has', 'without', 'anyOf',
  'insert', 'ensure', 'take', 'remove', 'despawn',
];

/** The exports that a world itself uses or hands out. */
const REACHED = [
  'CommandBuffer',
  'EcsError',
  'Logger',
  'NULL_ENTITY',
  'Pass',
  'Prefab',
  'Query',
  'QueryTransformer',
  'isFailure',
];

const ENGINE = /packages\/(core|codegen|entity|archetype|query|transform|world)\//;
/** How the engine's parts hash and save themselves, which only snapshots need. */
const STATE = /\/dist\/state[./]/;

/** What only `array`, `enumOf`, `object` and `relation` need. */
const FIELD_KINDS = /\/dist\/(arrays|objects|fields\/enum|completion\/(?!completer))/;

const program = `export { ${IMPORTED} } from 'ordo-ecs';`;
const { summary, problems } = await checkBundle(program, join(root, 'tools/package-check'), {
  gzippedBytes: 40_000,
  allows: (path) => ENGINE.test(path) && !STATE.test(path) && !FIELD_KINDS.test(path),
  absent: Object.keys(library).filter((name) => !IMPORTED.includes(name) && !REACHED.includes(name)),
});
report(problems, summary);
