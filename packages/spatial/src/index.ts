export type { Axis, Neighbour, Point, SpatialIndex, SpatialOptions, SpatialParts } from './members/types.js';
export { spatialIndex } from './spatial-index.js';
