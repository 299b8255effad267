import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { componentsOf, relationsOf } from '../model/definitions.js';
import { Followed } from '../model/followed.js';
import { Listing } from '../model/listing.js';
import { EntitySelection } from '../model/selection.js';
import { formatCount, formatEntity, nameOf } from '../model/text.js';
import type { Context } from './context.js';
import { Scroller } from './scroller.js';

const MAX_INDENT = 10;

/** The searchable list or tree of entities, and the ways to move through it. */
export class EntityList {
  readonly selection = new EntitySelection();
  private readonly context: Context;
  private readonly listing: Listing;
  private readonly scroller: Scroller;
  private readonly element = createRef<HTMLElement>();
  private isRevealing = false;

  constructor(context: Context) {
    this.context = context;
    this.listing = new Listing(context.world);
    this.scroller = new Scroller(context);
  }

  /** Makes the next render rebuild the list. */
  invalidate(): void {
    this.listing.invalidate();
    this.context.refresh();
  }

  /** Makes the next render also bring the selection into view. */
  reveal(): void {
    this.isRevealing = true;
    this.invalidate();
  }

  /** Selects an entity that a field names. A search that would hide it is cleared. */
  follow(entity: Entity): void {
    this.select(entity, false);
    this.listing.invalidate();
    if (this.listing.lineOf(this.selection.followed) < 0) this.listing.searched = '';
    this.reveal();
  }

  goBack(): void {
    this.listing.searched = this.selection.goBack()?.searched ?? this.listing.searched;
    this.reveal();
  }

  focus(): void {
    this.element.value?.focus({ preventScroll: true });
  }

  render() {
    const { listing } = this;
    const { world } = this.context;
    if (this.isRevealing) this.scroller.reveal(listing.uncover(this.selection.followed));
    this.isRevealing = false;
    const components = componentsOf(world);
    const { entities, depths } = listing.lines();
    const renderLine = (line: number) => this.renderLine(entities[line], depths[line] ?? 0, components);
    return html`<section class="browser">
      ${this.renderFilters()}
      <div
        class="list"
        role="tree"
        aria-label="Entities"
        tabindex="0"
        aria-activedescendant="selected"
        ${ref(this.element)}
        @keydown=${(event: KeyboardEvent) => this.navigate(event)}
      >
        ${this.scroller.render(entities.length, renderLine)}
      </div>
      <p class="total">
        ${formatCount(entities.length)} of ${formatCount(world.stats().inUse)} entities listed
      </p>
    </section>`;
  }

  private renderFilters() {
    const { listing } = this;
    const relations = relationsOf(this.context.world);
    const startOver = () => {
      this.scroller.rewind();
      this.reveal();
    };
    const onSearch = (event: Event) => {
      listing.searched = (event.target as HTMLInputElement).value;
      startOver();
    };
    const onChoose = (event: Event) => {
      listing.chosen = relations[(event.target as HTMLSelectElement).selectedIndex - 1] ?? null;
      startOver();
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'ArrowDown' || event.isComposing) return;
      event.preventDefault();
      this.moveTo(Math.max(listing.lineOf(this.selection.followed), 0));
      this.focus();
    };
    return html`<div class="filters">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search"
        title="A component, some text or a #slot"
        spellcheck="false"
        .value=${live(listing.searched)}
        @input=${onSearch}
        @keydown=${onKey}
      />
      ${
        relations.length === 0
          ? nothing
          : html`<select aria-label="Tree" @change=${onChoose}>
              <option>Flat</option>
              ${relations.map((each) => html`<option .selected=${each === listing.chosen}>${each.name}</option>`)}
            </select>`
      }
    </div>`;
  }

  private renderLine(entity: Entity, depth: number, components: readonly AnyComponent[]) {
    const { world } = this.context;
    const owned = components.filter((component) => world.has(entity, component));
    const isBranch = this.listing.isBranch(entity);
    const isExpanded = this.listing.isExpanded(entity);
    const isSelected = this.selection.followed?.is(entity) === true;
    // A line may show another entity by the time a click ends, so it is the press that counts.
    const toggle = (event: Event) => {
      event.stopPropagation();
      this.expand(entity, !isExpanded);
    };
    return html`<div
      role="treeitem"
      id=${isSelected ? 'selected' : nothing}
      aria-selected=${isSelected}
      aria-level=${depth + 1}
      aria-expanded=${isBranch ? isExpanded : nothing}
      .style=${`--depth: ${Math.min(depth, MAX_INDENT)}`}
      @mousedown=${() => this.select(entity, false)}
    >
      <span
        class="twisty"
        aria-hidden="true"
        ?hidden=${!this.listing.tree}
        @mousedown=${isBranch ? toggle : nothing}
      ></span>
      <span class="slot">${formatEntity(world, entity)}</span>
      <b>${nameOf(world, entity, owned)}</b>
      <span class="muted">${owned.map(({ name }) => name).join(', ')}</span>
    </div>`;
  }

  private select(entity: Entity, isByKey: boolean): void {
    const followed = new Followed(this.context.world, entity);
    this.selection.select({ followed, searched: this.listing.searched, isByKey });
    this.context.refresh();
  }

  private expand(entity: Entity, isExpanded: boolean): void {
    this.listing.expand(entity, isExpanded);
    this.context.refresh();
  }

  /** Selects a line, or the nearest that there is. */
  private moveTo(wanted: number): void {
    const { entities } = this.listing.lines();
    if (entities.length === 0) return;
    const line = Math.min(Math.max(wanted, 0), entities.length - 1);
    this.select(entities[line], true);
    this.scroller.reveal(line);
  }

  private navigate(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { listing } = this;
    const at = listing.lineOf(this.selection.followed);
    const { entities, depths } = listing.lines();
    const { first, length } = this.scroller.linesInView();
    const entity = entities[at];
    const isOpen = at >= 0 && listing.isBranch(entity) && listing.isExpanded(entity);
    // With no line selected, as when its entity has died, a move starts from what is in view.
    const step = (lines: number) => this.moveTo(at < 0 ? first : at + lines);
    const actions: Record<string, (() => void) | undefined> = {
      Home: () => this.moveTo(0),
      End: () => this.moveTo(Infinity),
      ArrowUp: () => step(-1),
      ArrowDown: () => step(1),
      PageUp: () => step(-length),
      PageDown: () => step(length),
      ArrowLeft: () => {
        if (isOpen) this.expand(entity, false);
        else if (depths[at] > 0) this.moveTo(depths.lastIndexOf(depths[at] - 1, at));
      },
      ArrowRight: () => {
        if (isOpen) step(1);
        else if (at >= 0 && listing.isBranch(entity)) this.expand(entity, true);
      },
    };
    if (actions[event.key]) event.preventDefault();
    actions[event.key]?.();
  }
}
