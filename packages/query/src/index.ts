export type { FieldAccess } from './handles/field-access.js';
export { Queries } from './queries.js';
export { Query } from './query.js';
export type { ReadOnlyViews } from './query.js';
export type * from './terms/column-types.js';
export { anyOf, has, optional, read, without, write } from './terms/terms.js';
export type {
  ArgumentFor,
  ChunksOf,
  FilterTerm,
  OptionalTerm,
  QueryTerm,
  ReadTerm,
  ReadView,
  Term,
  ViewsOf,
  WriteTerm,
  WriteView,
} from './terms/terms.js';
