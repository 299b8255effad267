import type { ArrayView, Field, NumberType } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import { html, noChange, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { formatEntity, formatNumber, messageOf, parseEntity, parseNumber, summarise } from '../model/text.js';
import type { Context } from './context.js';

/** The values of one component of one entity, or of a resource. */
export interface Subject {
  readonly definition: { readonly name: string; readonly fields: readonly Field[] };
  get(field: string): unknown;
  /** Throws if the value is refused, and has then changed nothing. */
  set(field: string, value: unknown): void;
}

/** A longer array is shown this many elements at a time. */
const PAGE = 16;

/** Shows a subject's fields, each with a control of its kind, and applies the edits. */
export class Fields {
  private readonly context: Context;
  private readonly select: (entity: Entity) => void;
  private readonly pages = new Map<Field, number>();
  /** The text box that the user is working in. The world does not overwrite it meanwhile. */
  private held: { field: Field; index: number } | undefined;
  private problem: { field: Field; message: string } | undefined;

  constructor(context: Context, select: (entity: Entity) => void) {
    this.context = context;
    this.select = select;
  }

  /** Call it when other subjects take the place of those shown. */
  reset(): void {
    this.held = this.problem = undefined;
  }

  render(subject: Subject) {
    const { name, fields } = subject.definition;
    return html`<section class="card" aria-label=${name}>
      <h3>${name}</h3>
      ${fields.map(
        (field) =>
          html`<div class="field">
            <span title=${field.name}>${field.name} <i>${typeName(field)}</i></span>
            <div class=${field.type}>${this.control(subject, field)}</div>
            ${this.problem?.field === field ? html`<p role="alert">${this.problem.message}</p>` : nothing}
          </div>`,
      )}
    </section>`;
  }

  private control(subject: Subject, field: Field) {
    const { world } = this.context;
    const label = `${subject.definition.name}.${field.name}`;
    const value = subject.get(field.name);
    const edit =
      <T>(parse: (control: T) => unknown) =>
      (event: Event) =>
        this.apply(subject, field, () => parse(event.target as T));
    const box = (text: string, parse: (text: string) => unknown) =>
      this.textBox(subject, field, 0, label, text, parse);

    switch (field.type) {
      case 'bool':
        return html`<input
          type="checkbox"
          aria-label=${label}
          .checked=${live(value)}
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
        return box(value as string, (text) => text);
      case 'entity':
        return html`${box(formatEntity(world, value as Entity), (text) => parseEntity(world, text))}
          <button
            aria-label="Go to ${label}"
            ?disabled=${!world.isValid(value)}
            @click=${() => this.select(value as Entity)}
          >
            →
          </button>`;
      case 'object':
        return html`<span>${summarise(value)}</span>
          <button aria-label="Log ${label}" @click=${() => console.log(value)}>Log</button>`;
      case 'array':
        return this.arrayControl(subject, field, label, value as ArrayView);
      default: {
        const { type } = field;
        return box(formatNumber(type, value as number), (text) => parseNumber(type, text));
      }
    }
  }

  private arrayControl(subject: Subject, field: Field, label: string, view: ArrayView) {
    const type = field.kind.details[0] as NumberType;
    const first = this.pages.get(field) ?? 0;
    const boxes = Array.from({ length: Math.min(PAGE, view.length - first) }, (_, offset) => {
      const index = first + offset;
      return this.textBox(
        subject,
        field,
        index,
        `${label}[${index}]`,
        formatNumber(type, view.get(index)),
        (text) => {
          const values = [...(subject.get(field.name) as ArrayView)];
          values[index] = parseNumber(type, text);
          return values;
        },
      );
    });
    const turn = (event: Event) => {
      const index = Math.trunc((event.target as HTMLInputElement).valueAsNumber) || 0;
      this.pages.set(field, Math.max(Math.min(index, view.length - 1), 0));
      this.context.refresh();
    };
    return html`${boxes}${
      view.length <= PAGE
        ? nothing
        : html`<label
            >From index
            <input
              type="number"
              min="0"
              max=${view.length - 1}
              step=${PAGE}
              .value=${String(first)}
              @change=${turn}
          /></label>`
    }`;
  }

  /** Enter or leaving the box applies its text, and Escape drops it. A text area, unlike an input, keeps line breaks. */
  private textBox(
    subject: Subject,
    field: Field,
    index: number,
    label: string,
    text: string,
    parse: (text: string) => unknown,
  ) {
    const isHeld = this.held?.field === field && this.held.index === index;
    const hold = () => (this.held = { field, index });
    const release = () => {
      this.held = undefined;
      this.context.refresh();
    };
    const finish = (event: Event, applies: boolean) => {
      const control = event.target as HTMLTextAreaElement;
      if (applies && control.hasAttribute('data-edited'))
        this.apply(subject, field, () => parse(control.value));
      control.removeAttribute('data-edited');
      release();
    };
    const onInput = (event: Event) => {
      (event.target as Element).setAttribute('data-edited', '');
      hold();
    };
    const onKey = (event: KeyboardEvent) => {
      const applies = event.key === 'Enter' && !event.shiftKey;
      if (event.isComposing || !(applies || event.key === 'Escape')) return void hold();
      event.preventDefault();
      if (!applies) this.problem = undefined;
      finish(event, applies);
    };
    return html`<textarea
      rows="1"
      spellcheck="false"
      aria-label=${label}
      .value=${isHeld ? noChange : live(text.replace(/\r\n?/g, '\n'))}
      @focus=${hold}
      @pointerdown=${hold}
      @input=${onInput}
      @keydown=${onKey}
      @blur=${(event: Event) => finish(event, true)}
    ></textarea>`;
  }

  private apply(subject: Subject, field: Field, parse: () => unknown): void {
    try {
      subject.set(field.name, parse());
      this.problem = undefined;
    } catch (error) {
      this.problem = { field, message: messageOf(error) };
    }
    this.context.refresh();
  }
}

function typeName({ type, kind }: Field): string {
  return type === 'array' ? `${kind.details[0]}[${kind.details[1]}]` : type;
}
