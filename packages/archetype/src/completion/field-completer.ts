import { Payload } from '../components/payload.js';
import { BatchObjects } from './batch-objects.js';
import type { Completer } from './completer.js';
import { makeObject } from './entries.js';
import { StagedObjects } from './staged-objects.js';

export const COMPLETER: Completer = {
  checkRequired({ component: { name, fields }, cells }, reporter) {
    const field = fields.find(({ required, index }) => required && cells[index] === undefined);
    if (field === undefined) return undefined;
    const message = () =>
      `${name}.${field.name} is required. Give it a value${field.object ? ', or a create option' : ''}.`;
    return reporter.misuse('invalid_value', message, { component: name });
  },

  complete({ component, model, cells }, owners) {
    const copy = new Payload(component, model);
    for (const field of component.fields) {
      const cell = cells[field.index];
      copy.cells[field.index] = cell === undefined ? makeObject(field, owners) : cell;
    }
    return copy;
  },

  forBatch: (store, label, payloads) => new BatchObjects(store, label, payloads),
  forPass: (store, label, additions) => new StagedObjects(store, label, additions),
};
