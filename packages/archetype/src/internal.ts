// What the packages above need. It changes without notice, so applications do not import it.
// This adds `kind` and `initialCell` to the type `Field`.
export type {} from './components/field.js';

export type { RefChecks, RefState, View, ViewProperty } from './arrays/parts.js';
export { completerOf } from './completion/completer.js';
export type { BatchCompleter, CompleteRow, Matches, PassCompleter } from './completion/completer.js';
export { makeObject } from './completion/entries.js';
export { COMPLETER } from './completion/field-completer.js';
export { Copier, copierOf, isCopied } from './completion/object-makers.js';
export { Definition, describeDefinition, payloadOf, requireComponent } from './components/component.js';
export { BasePart, DEFAULTS, IN_MODEL, Payload, READ_VALUES, refuseValue } from './components/payload.js';
export { closedPrototype, refuseProperty } from './fields/closed-prototype.js';
export { FieldDefinition, INVALID } from './fields/kind.js';
export type { Accessor, ColumnData, FieldKind, RowCopy, TypedColumn } from './fields/kind.js';
export { SCALARS } from './fields/scalars.js';
export { Edge } from './moves/edge.js';
export { requireUnowned } from './objects/owned-kind.js';
export { namesOf } from './schema/names.js';
export type { Cascade, SparseRules } from './sparse/rules.js';
export { Mark, type Follower } from './sparse/slot-marks.js';
export { SparseSet, resized, type SparseHost } from './sparse/sparse-set.js';
export { ComponentState, writeComponent } from './state/components/component-state.js';
export { groupEntities, type Group } from './state/components/grouping.js';
export { IncomingComponent } from './state/components/incoming-component.js';
export { IncomingComponents, groupSaved, readComponents } from './state/components/incoming-components.js';
export { makeOwned, touchOwners } from './state/components/incoming-owned.js';
export { MemberLists, locate, type Members } from './state/components/members.js';
export { OwnedCopy } from './state/components/owned-copy.js';
export { refuseMemory, reserveMembers } from './state/components/sparse-members.js';
export { RowNumbers, copyCells, isSameCells, looseColumn, remapHandles } from './state/rows/cells.js';
export {
  decodeObject,
  encodeObject,
  encodeShared,
  requireCodecs,
  requireFactories,
} from './state/rows/codecs.js';
export { RowList } from './state/rows/row-list.js';
export { readColumn, writeColumn, type DescribeOwner } from './state/rows/saved-columns.js';
export { describeKind, elementOf, readFields, savedFields, writeFields } from './state/rows/saved-fields.js';
export type { SavedField } from './state/rows/saved-fields.js';
export { STATE_TOOLS } from './state/tools.js';
export { columnOf, rowOf } from './store/cells.js';
export type { ChangeGuard } from './store/change-guard.js';
export { compositionOf, type Composition } from './store/composition.js';
export { instanceOf } from './store/installed.js';
export { isSecondEntity, refuseSurplus, type StoreLayers } from './store/layers.js';
export { Mutator } from './store/mutator.js';
export { Version, type Registration } from './store/registry.js';
export { Spawner } from './store/spawner.js';
export type { CapturedRows, RelationLinks, StatePartSource, StateTools } from './store/state-sources.js';
export { Store } from './store/store.js';
export { membershipVersion, stateVersion, structureVersion } from './store/versions.js';
export type { Allocator } from './tables/allocator.js';
export { Archetype, compareShapes, keyOf, type Shape } from './tables/archetype.js';
export { Column } from './tables/column.js';
export { makeRowCopy, pairColumns } from './tables/copy-rows.js';
export { IntBuffer } from './tables/int-buffer.js';
export type { ListCopier } from './tables/list-copy.js';
export { obtain } from './tables/obtain.js';
export type { Shifter, ShiftingAllocator } from './tables/reorder.js';
export { RowStore } from './tables/rows.js';
export { SlotSorter } from './tables/slot-sorter.js';
export { Table } from './tables/table.js';
