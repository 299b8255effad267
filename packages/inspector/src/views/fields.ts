import type { ArrayView, Field, NumberType } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { formatEntity, formatNumber, messageOf, parseEntity, parseNumber, summarise } from '../model/text.js';
import type { Context } from './context.js';
import type { Notice } from './notice.js';
import { textBox } from './text-box.js';

/** The values of one component of one entity, or of a resource. */
export interface FieldSubject {
  readonly definition: { readonly name: string; readonly fields: readonly Field[] };
  /** Whether the entity has lost the component. Its controls are then blank. */
  readonly isRemoved?: boolean;
  get(field: string): unknown;
  /** Throws if the value is refused, and has then changed nothing. */
  set(field: string, value: unknown): void;
}

/** A longer array is shown this many elements at a time. */
const PAGE = 16;

/** Shows a subject's fields, each with a control of its kind, and applies the edits. */
export class FieldEditor {
  private readonly context: Context;
  private readonly notice: Notice;
  private readonly follow: (entity: Entity) => void;
  private readonly pages = new Map<Field, number>();

  constructor(context: Context, notice: Notice, follow: (entity: Entity) => void) {
    this.context = context;
    this.notice = notice;
    this.follow = follow;
  }

  render(subject: FieldSubject) {
    const { name, fields } = subject.definition;
    return html`<section class="card ${subject.isRemoved ? 'removed' : ''}" aria-label=${name}>
      <h3><span>${name}</span>${subject.isRemoved ? ' removed' : nothing}</h3>
      ${fields.map(
        (field) =>
          html`<div class="field">
            <span title=${field.name}>${field.name} <i>${typeName(field)}</i></span>
            <div class=${field.type}>${this.control(subject, field)}</div>
          </div>`,
      )}
    </section>`;
  }

  private control(subject: FieldSubject, field: Field) {
    const { world } = this.context;
    const label = `${subject.definition.name}.${field.name}`;
    const value = subject.isRemoved ? undefined : subject.get(field.name);
    const show = <T>(format: (value: T) => string) => (subject.isRemoved ? '' : format(value as T));
    const set = (value: unknown) => subject.set(field.name, value);
    const edit =
      <T extends Element>(parse: (control: T) => unknown) =>
      (event: Event) =>
        this.apply(label, event.target as T, () => set(parse(event.target as T)));
    const box = <T>(format: (value: T) => string, parse: (text: string) => unknown) =>
      this.box(label, show(format), (text) => set(parse(text)));

    switch (field.type) {
      case 'bool':
        return html`<input
          type="checkbox"
          aria-label=${label}
          .checked=${live(value === true)}
          @change=${edit<HTMLInputElement>(({ checked }) => checked)}
        />`;
      case 'enum':
        return html`<select
          aria-label=${label}
          @change=${edit<HTMLSelectElement>(({ selectedIndex }) => field.kind.details[selectedIndex])}
        >
          ${field.kind.details.map((variant) => html`<option .selected=${live(variant === value)}>${variant}</option>`)}
        </select>`;
      case 'string':
        return box(String, String);
      case 'entity':
        // A button that is really disabled would drop the focus when its entity dies.
        return html`${box<Entity>(
            (entity) => formatEntity(world, entity),
            (text) => parseEntity(world, text),
          )}
          <button
            aria-label="Go to ${label}"
            aria-disabled=${!world.isValid(value)}
            @click=${() => world.isValid(value) && this.follow(value as Entity)}
          >
            →
          </button>`;
      case 'object':
        return html`<span>${show(summarise)}</span>
          <button aria-label="Log ${label}" @click=${() => console.log(value)}>Log</button>`;
      case 'array':
        return this.arrayControl(subject, field, label, value as ArrayView | undefined);
      default: {
        const { type } = field;
        return box<number>(
          (number) => formatNumber(type, number),
          (text) => parseNumber(type, text),
        );
      }
    }
  }

  private arrayControl(subject: FieldSubject, field: Field, label: string, view: ArrayView | undefined) {
    const [type, length] = field.kind.details as [NumberType, number];
    const first = this.pages.get(field) ?? 0;
    const boxes = Array.from({ length: Math.min(PAGE, length - first) }, (_, offset) => {
      const index = first + offset;
      return this.box(`${label}[${index}]`, view ? formatNumber(type, view.get(index)) : '', (text) => {
        const values = [...(subject.get(field.name) as ArrayView)];
        values[index] = parseNumber(type, text);
        subject.set(field.name, values);
      });
    });
    const turn = (event: Event) => {
      const index = Math.trunc((event.target as HTMLInputElement).valueAsNumber) || 0;
      this.pages.set(field, Math.max(Math.min(index, length - 1), 0));
      this.context.refresh();
    };
    return html`${boxes}${
      length <= PAGE
        ? nothing
        : html`<label
            >From index
            <input
              type="number"
              min="0"
              max=${length - 1}
              step=${PAGE}
              .value=${String(first)}
              @change=${turn}
          /></label>`
    }`;
  }

  private box(label: string, text: string, write: (typed: string) => void) {
    return textBox(label, text, (box, typed) =>
      this.apply(label, box, () => typed === undefined || write(typed)),
    );
  }

  /** Makes an edit. Its outcome takes the place of any earlier message. */
  private apply(label: string, control: Element, write: () => void): void {
    try {
      write();
      this.notice.clear();
    } catch (error) {
      this.notice.show(`${label} was not changed. ${messageOf(error)}`, control);
    }
    this.context.refresh();
  }
}

function typeName({ type, kind }: Field): string {
  return type === 'array' ? `${kind.details[0]}[${kind.details[1]}]` : type;
}
