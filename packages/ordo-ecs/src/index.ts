export { array, component, enumOf, object } from '@ordo-ecs/archetype';
export type {
  Allocation,
  Allocator,
  AnyComponent,
  ArchetypeStats,
  ArrayType,
  ArrayView,
  BareComponent,
  Blueprint,
  Codec,
  CompletePart,
  Component,
  ComponentOptions,
  ComponentWithRequired,
  Defaults,
  EnumType,
  Field,
  FieldType,
  FilledPart,
  Init,
  InputOf,
  Installable,
  LinkValues,
  NumberType,
  ObjectOptions,
  ObjectType,
  Part,
  ReadonlyArrayView,
  Relation,
  RequiredFields,
  Resource,
  ScalarType,
  Schema,
  Tag,
  TargetType,
  ValueOf,
  Values,
} from '@ordo-ecs/archetype';
export { blueprint, child, parseBlueprints } from '@ordo-ecs/blueprint';
export type { Blueprints } from '@ordo-ecs/blueprint';
export { compile, defer } from '@ordo-ecs/compile';
export type { Compiled, DeferredArgument, InputChanges } from '@ordo-ecs/compile';
export { EcsError, ErrorCode, Logger, MemorySink, isFailure, unwrap } from '@ordo-ecs/core';
export type {
  Failure,
  FailureEvent,
  LogLevel,
  LogRecord,
  LoggerOptions,
  Mode,
  Result,
  Severity,
  Sink,
  Status,
} from '@ordo-ecs/core';
export { NULL_ENTITY } from '@ordo-ecs/entity';
export type { Entity, EntityStats } from '@ordo-ecs/entity';
export { eventType, events } from '@ordo-ecs/events';
export type { Channel, EventReader, EventType, EventTypeOptions } from '@ordo-ecs/events';
export { explain, inspect } from '@ordo-ecs/inspect';
export type { PlainValues, WorldSummary } from '@ordo-ecs/inspect';
export { simdMemory } from '@ordo-ecs/kernel';
export type { SimdMemory, SimdMemoryOptions, SimdMemoryStats } from '@ordo-ecs/kernel';
export { math } from '@ordo-ecs/math';
export type { PortableMath } from '@ordo-ecs/math';
export { orderBy } from '@ordo-ecs/order';
export type { OrderField, OrderTerm } from '@ordo-ecs/order';
export { Query, anyOf, has, optional, read, without, write } from '@ordo-ecs/query';
export type {
  ArgumentFor,
  Chunk,
  ChunksOf,
  Columns,
  EntityColumn,
  FieldAccess,
  FilterTerm,
  OptionalTerm,
  PassedReadView,
  QueryTerm,
  ReadTerm,
  ReadView,
  ReadonlyColumns,
  ReadonlyEntityColumn,
  ReadonlyFloat32Array,
  ReadonlyFloat64Array,
  ReadonlyInt8Array,
  ReadonlyInt16Array,
  ReadonlyInt32Array,
  ReadonlyUint8Array,
  ReadonlyUint16Array,
  ReadonlyUint32Array,
  ReadonlyView,
  ViewsOf,
  WriteTerm,
  WriteView,
} from '@ordo-ecs/query';
export { links, parentsFirst, relation, via } from '@ordo-ecs/relations';
export type { AnyRelation, Links, RelationOptions, ViaTerm } from '@ordo-ecs/relations';
export { replica, replicator, sent } from '@ordo-ecs/replication';
export type {
  ConnectOptions,
  Departure,
  FieldName,
  Peer,
  Replica,
  Replicated,
  Replicator,
  Sent,
  SentOptions,
} from '@ordo-ecs/replication';
export { resource } from '@ordo-ecs/resource';
export type { ResourceOptions } from '@ordo-ecs/resource';
export { schedule } from '@ordo-ecs/schedule';
export type {
  Phase,
  Schedule,
  ScheduleOptions,
  System,
  SystemContext,
  SystemOptions,
  SystemStats,
} from '@ordo-ecs/schedule';
export { checkpoint, clone, hash, load, save, saveEntities, spawnFrom } from '@ordo-ecs/snapshot';
export type { Checkpoint, LoadOptions } from '@ordo-ecs/snapshot';
export {
  CommandBuffer,
  Pass,
  Prefab,
  QueryTransformer,
  despawn,
  ensure,
  insert,
  remove,
  take,
} from '@ordo-ecs/transform';
export type {
  ChangeKind,
  ChangeTerm,
  Initialiser,
  NeedsCallback,
  NoBooleanUseWhere,
  PartViews,
  SpawnCallback,
  StagedView,
  TransformTerm,
} from '@ordo-ecs/transform';
export { spatialIndex } from '@ordo-ecs/spatial';
export type { Axis, Neighbour, Point, SpatialIndex, SpatialOptions, SpatialParts } from '@ordo-ecs/spatial';
export { watch } from '@ordo-ecs/watch';
export type { WatchHandlers, WatchTerm, Watcher } from '@ordo-ecs/watch';
export { World } from '@ordo-ecs/world';
export type { WorldOptions } from '@ordo-ecs/world';
