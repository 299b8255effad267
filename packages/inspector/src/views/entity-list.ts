import type { AnyComponent, Relation } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import { links } from '@ordo-ecs/relations';
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { componentsOf, relationsOf } from '../model/definitions.js';
import { Followed } from '../model/followed.js';
import { search } from '../model/search.js';
import { formatCount, formatEntity, nameOf } from '../model/text.js';
import { flattenTree } from '../model/tree.js';
import type { Lines } from '../model/tree.js';
import type { Context } from './context.js';
import { Scroller } from './scroller.js';

const MIN_REBUILD_MS = 250;
/** The list is rebuilt so rarely that doing so takes at most one part in this many of the time. */
const REBUILD_SHARE = 50;
const MAX_INDENT = 10;

/** The searchable list or tree of entities, and which of them is selected. */
export class EntityList {
  selected: Followed | undefined;
  private readonly context: Context;
  private readonly scroller: Scroller;
  private readonly expanded = new Map<Entity, Followed>();
  private searched = '';
  /** The relation that makes the tree: `null` for none, and `undefined` until the user chooses. */
  private chosen: Relation | null | undefined;
  private lines: Lines = { entities: [], depths: [] };
  private rebuildAt = 0;

  constructor(context: Context) {
    this.context = context;
    this.scroller = new Scroller(context.refresh);
  }

  /** Makes the next render rebuild the list. */
  invalidate(): void {
    this.rebuildAt = 0;
    this.context.refresh();
  }

  render() {
    const { world } = this.context;
    const relations = relationsOf(world);
    if (this.chosen === undefined) this.chosen = relations.find(({ acyclic }) => acyclic) ?? relations[0];
    if (performance.now() >= this.rebuildAt) this.rebuild();
    const components = componentsOf(world);
    const { entities } = this.lines;
    const onSearch = (event: Event) => this.show((event.target as HTMLInputElement).value, this.chosen);
    const onChoose = (event: Event) =>
      this.show(this.searched, relations[(event.target as HTMLSelectElement).selectedIndex - 1] ?? null);

    return html`<section class="browser">
      <div class="filters">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          title="A component, some text or a #slot"
          spellcheck="false"
          .value=${live(this.searched)}
          @input=${onSearch}
        />
        ${
          relations.length === 0
            ? nothing
            : html`<select aria-label="Tree" @change=${onChoose}>
                <option>Flat</option>
                ${relations.map((each) => html`<option .selected=${each === this.chosen}>${each.name}</option>`)}
              </select>`
        }
      </div>
      <div
        class="list"
        role="tree"
        aria-label="Entities"
        tabindex="0"
        aria-activedescendant="selected"
        @keydown=${(event: KeyboardEvent) => this.navigate(event)}
      >
        ${this.scroller.render(entities.length, (line) => this.renderLine(line, components))}
      </div>
      <p class="total">
        ${formatCount(entities.length)} of ${formatCount(world.stats().inUse)} entities listed
      </p>
    </section>`;
  }

  /** The relation that shapes the list now. The results of a search are flat. */
  private get tree(): Relation | undefined {
    return (this.searched.trim() === '' && this.chosen) || undefined;
  }

  private show(searched: string, chosen: Relation | null | undefined): void {
    this.searched = searched;
    this.chosen = chosen;
    this.scroller.reveal(0);
    this.invalidate();
  }

  private rebuild(): void {
    const { world } = this.context;
    const began = performance.now();
    for (const [entity, { isAlive }] of this.expanded) if (!isAlive) this.expanded.delete(entity);
    this.lines = this.tree
      ? flattenTree(world, this.tree, new Set(this.expanded.keys()))
      : { entities: search(world, this.searched), depths: [] };
    this.rebuildAt = began + Math.max(MIN_REBUILD_MS, (performance.now() - began) * REBUILD_SHARE);
  }

  select(entity: Entity): void {
    this.selected = new Followed(this.context.world, entity);
    this.context.refresh();
  }

  private expand(entity: Entity, isExpanded: boolean): void {
    if (isExpanded) this.expanded.set(entity, new Followed(this.context.world, entity));
    else this.expanded.delete(entity);
    this.invalidate();
  }

  private navigate(event: KeyboardEvent): void {
    const { entities } = this.lines;
    const at = entities.findIndex((entity) => this.selected?.is(entity));
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: entities.length - 1 }[event.key];
    const expands = { ArrowRight: true, ArrowLeft: false }[event.key];
    if (to === undefined && expands === undefined) return;
    event.preventDefault();
    if (expands !== undefined && at >= 0) this.expand(entities[at], expands);
    if (to === undefined || entities[to] === undefined) return;
    this.select(entities[to]);
    this.scroller.reveal(to);
  }

  private renderLine(line: number, components: readonly AnyComponent[]) {
    const { world } = this.context;
    const entity = this.lines.entities[line];
    const depth = this.lines.depths[line] ?? 0;
    const owned = components.filter((component) => world.has(entity, component));
    const sources = this.tree && world.isValid(entity) ? links(world, this.tree).count(entity) : 0;
    const isExpanded = this.expanded.get(entity)?.isAlive === true;
    const isSelected = this.selected?.is(entity) === true;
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
      aria-expanded=${sources > 0 ? isExpanded : nothing}
      .style=${`--depth: ${Math.min(depth, MAX_INDENT)}`}
      @mousedown=${() => this.select(entity)}
    >
      <span
        class="twisty"
        aria-hidden="true"
        ?hidden=${!this.tree}
        @mousedown=${sources > 0 ? toggle : nothing}
      ></span>
      <span class="slot">${formatEntity(world, entity)}</span>
      <b>${nameOf(world, entity, owned)}</b>
      <span class="muted">${owned.map(({ name }) => name).join(', ')}</span>
    </div>`;
  }
}
