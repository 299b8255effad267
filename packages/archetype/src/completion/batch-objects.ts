import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Payload } from '../components/payload.js';
import type { AnyComponent, Field } from '../schema/types.js';
import { columnOf, rowOf } from '../store/cells.js';
import type { Store } from '../store/store.js';
import type { BatchCompleter } from './completer.js';
import { entriesOf } from './entries.js';
import type { ComponentField } from './entries.js';
import { objectMakers } from './object-makers.js';
import type { ObjectMaker } from './object-makers.js';

/** The object fields and the required fields of one prefab. */
export class BatchObjects implements BatchCompleter {
  private readonly store: Store;
  private readonly label: string;
  private readonly makers: readonly ObjectMaker[];
  private readonly required: readonly ComponentField[];

  constructor(store: Store, label: string, payloads: readonly Payload[]) {
    this.store = store;
    this.label = label;
    this.makers = objectMakers(payloads, store);
    this.required = entriesOf(payloads.map(({ component }) => component)).filter(
      ({ field }) => field.required,
    );
  }

  make(count: number): ((handles: Int32Array) => void) | undefined {
    return this.makers.length > 0 ? this.makeObjects(count) : undefined;
  }

  check(handles: Int32Array, count: number): Failure | undefined {
    const { store } = this;
    for (let at = 0; at < this.required.length; at++) {
      const { component, field } = this.required[at];
      const rules = store.registry.find(component)!.sparse?.rules;
      for (let index = 0; index < count; index++) {
        const entity = handles[index] as Entity;
        const value = columnOf(store, entity, component, field).data[rowOf(store, entity, component)];
        if (value === field.initialCell) return this.refuseUnset(component, field);
        const refusal = field.object ? undefined : rules!.accept(entity, value);
        if (refusal !== undefined) return refusal;
      }
    }
    return undefined;
  }

  private makeObjects(count: number): (handles: Int32Array) => void {
    const { store, makers } = this;
    const made = Array.from({ length: count }, () => makers.map(({ make }) => make()));
    return (handles) => {
      for (const [at, { component, field }] of makers.entries()) {
        for (const [index, objects] of made.entries()) {
          const entity = handles[index] as Entity;
          columnOf(store, entity, component, field).write(rowOf(store, entity, component), objects[at]);
          if (field.kind.owned) store.owners!.touch(entity);
        }
      }
    };
  }

  private refuseUnset({ name }: AnyComponent, field: Field): Failure {
    const message = () => `${name}.${field.name} is required. Set it in the callback of ${this.label}.`;
    return this.store.reporter.misuse('invalid_value', message, { component: name });
  }
}
