export { spatialIndex } from './spatial-index.js';
export type { Axis, Neighbour, Point, SpatialIndex, SpatialOptions, SpatialParts } from './types.js';
