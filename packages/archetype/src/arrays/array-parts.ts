import { template } from '@ordo-ecs/codegen';
import type { Copy } from '@ordo-ecs/codegen';
import type { Accessor } from '../fields/kind.js';
import type { ArrayView } from '../schema/types.js';
import { arrayViewMaker } from './array-view.js';
import { lendToRefs, lendToResource } from './lending.js';
import type { Parts, ViewProperty } from './parts.js';
import { ViewPlace } from './places.js';

const bindProperty = /* @__PURE__ */ template(function (index: number): ViewProperty {
  return {
    get() {
      // This throws if the view is dead. V8 folds the array view only if the getter is as short as this (`field_array`).
      void +(this.$cursor.at as number);
      return this.$columns[index];
    },
    set(value) {
      (this.$columns[index] as unknown as ArrayView).copyFrom(value as ArrayView);
    },
  };
});

export function arrayParts(length: number, assign: Accessor['set'], copy: Copy): Parts {
  const makeView = arrayViewMaker(length, assign, copy);
  return {
    bindProperty,
    openView: (component, field, column, cursor, isWritable) =>
      makeView(new ViewPlace(component, field, column, cursor, isWritable)),
    openRefs: (checks, access) => lendToRefs(makeView, checks, access),
    openResource: (component, field, column, cursor) =>
      lendToResource(makeView, new ViewPlace(component, field, column, cursor, true), assign),
  };
}
