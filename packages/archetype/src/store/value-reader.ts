import { VALUE_READS, template } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import { BasePart, IN_MODEL, Payload, READ_VALUES } from '../components/payload.js';
import type { Accessor, ColumnData } from '../fields/kind.js';
import type { Registration } from './registry.js';

/** Copies values. Returns whether every field was given one that fits, so that the model row has them all. */
type FieldReader = (values: object, cells: unknown[]) => boolean;

/** A template. A property read that meets many names boxes each double that it returns; a private one does not. */
// prettier-ignore
const bindReader = /* @__PURE__ */ template(function (
  earlier: FieldReader | null, name: string, index: number, set: Accessor['set'],
  model: ColumnData, row: number, inModel: symbol,
): FieldReader {
  return (values, cells) => {
    const isWhole = earlier === null || earlier(values, cells);
    const value = (values as Record<string, unknown>)[name];
    if (value !== undefined && set(model, row, value)) {
      cells[index] = inModel;
      return isWhole;
    }
    cells[index] = value;
    return false;
  };
});

/** The reusable payload through which `addComponent` takes one component's values without allocating. */
export class ValueReader {
  private readonly registration: Registration;
  private readonly specialiser: Specialiser;
  private readonly payload: Payload;
  private isLent = false;
  private reader: FieldReader | null = null;
  private usesUntilHot: number;

  constructor(registration: Registration, specialiser: Specialiser) {
    const { component, models } = registration;
    this.registration = registration;
    this.specialiser = specialiser;
    this.payload = new Payload(component, models.columnsOf(component));
    this.usesUntilHot = specialiser.threshold(VALUE_READS);
  }

  /** Not for a getter or factory that comes back here before `giveBack`. */
  canRead(values: unknown): values is object {
    return this.isLent === false && typeof values === 'object' && values !== null && !BasePart.is(values);
  }

  /** Copies `values`. Returns whether the model's `READ_VALUES` row now holds them all. */
  read(values: object): boolean {
    this.isLent = true;
    return this.reader !== null ? this.reader(values, this.payload.cells) : this.readCold(values);
  }

  /** The payload of the values that were just read, with its faults found. */
  checked(values: object): Payload {
    return this.payload.check(values);
  }

  giveBack(): void {
    this.isLent = false;
    const { models } = this.registration;
    if (models.hasReferences === false) return;
    this.payload.cells.fill(undefined);
    models.dropReferences(READ_VALUES, READ_VALUES + 1);
  }

  private readCold(values: object): boolean {
    this.payload.copy(values);
    if (this.usesUntilHot-- <= 0) this.specialise();
    return false;
  }

  private specialise(): void {
    const { component, models } = this.registration;
    const columns = models.columnsOf(component)!;
    for (const { name, index, kind } of component.fields) {
      const bind = this.specialiser.copy(bindReader);
      const { set } = (kind.staged ?? kind).accessor(this.specialiser.copy);
      this.reader = bind(this.reader, name, index, set, columns[index].data, READ_VALUES, IN_MODEL);
    }
  }
}
