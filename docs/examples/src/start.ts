import { hash } from 'ordo-ecs';
import { createWildfire } from './wildfire.js';

const ENTITIES = 50_000;
const TICKS = 600;

const { world, step, backend } = createWildfire(ENTITIES);
const began = performance.now();
for (let tick = 0; tick < TICKS; tick++) step();
const seconds = (performance.now() - began) / 1000;

console.log(`Wildfire: ${ENTITIES} entities for ${TICKS} ticks`);
console.log('back end:', backend);
console.log('ticks a second:', Math.round(TICKS / seconds));
console.log('entities:', world.stats());
console.log('storage:', world.archetypeStats());
console.log('checksum:', hash(world));
