import { Payload } from '../components/payload.js';
import { BatchObjects } from './batch-objects.js';
import type { Completer } from './completer.js';
import { makeObject } from './entries.js';
import { Copier } from './object-makers.js';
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
      const given = cell instanceof Copier ? cell.make() : cell;
      copy.cells[field.index] = cell === undefined ? makeObject(field, owners) : given;
    }
    return copy;
  },

  forBatch: (store, label, payloads) => new BatchObjects(store, label, payloads),
  forPass: (store, label, additions) => new StagedObjects(store, label, additions),
};
