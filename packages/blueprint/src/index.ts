export { blueprint, child } from './blueprint.js';
export { parseBlueprints } from './parse-blueprints.js';
export type { Blueprints } from './parse-blueprints.js';
