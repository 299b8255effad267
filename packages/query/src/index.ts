export type { FieldAccess, HandleAccess } from './handles/types.js';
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
  PassedReadView,
  QueryTerm,
  ReadTerm,
  ReadView,
  ReadonlyView,
  Term,
  ViewsOf,
  WriteTerm,
  WriteView,
} from './terms/terms.js';
