import type { Schedule } from '@ordo-ecs/schedule';
import { html, nothing } from 'lit-html';
import type { Followed } from '../model/followed.js';
import { messageOf } from '../model/text.js';
import type { Context } from './context.js';
import { renderEntity, renderResources } from './details.js';
import { EntityList } from './entity-list.js';
import { Fields } from './fields.js';
import { renderStorage } from './storage.js';
import { Systems } from './systems.js';

/** The bar and the tabs. Only the tab that is shown reads the world. */
export class Panel {
  isOpen = true;
  private readonly context: Context;
  private readonly schedule: Schedule | undefined;
  private readonly list: EntityList;
  private readonly fields: Fields;
  private readonly tabs: Record<string, () => unknown>;
  private tab = 'Entities';
  private shown: Followed | undefined;
  private stepProblem = '';

  constructor(context: Context, schedule: Schedule | undefined) {
    const { world } = context;
    this.context = context;
    this.schedule = schedule;
    this.list = new EntityList(context);
    this.fields = new Fields(context, (entity) => {
      this.list.select(entity);
      this.open('Entities');
    });
    const page = (content: unknown) => html`<div class="page">${content}</div>`;
    const systems = schedule && new Systems(schedule);
    this.tabs = {
      Entities: () => this.renderEntities(),
      Resources: () => page(renderResources(world, this.fields)),
      Storage: () => page(renderStorage(world)),
      ...(systems && { Systems: () => page(systems.render()) }),
    };
  }

  render() {
    const toggle = () => {
      this.isOpen = !this.isOpen;
      this.list.invalidate();
    };
    return html`<div class="panel" role="region" aria-label="Ordo inspector">
      <header>
        <button class="title" aria-expanded=${this.isOpen} @click=${toggle}>
          <span class="twisty"></span>Inspector
        </button>
        ${this.isOpen && this.schedule ? this.renderControls(this.schedule) : nothing}
      </header>
      ${this.isOpen ? this.renderBody() : nothing}
    </div>`;
  }

  private open(tab: string): void {
    this.tab = tab;
    this.fields.reset();
    this.list.invalidate();
  }

  private renderControls(schedule: Schedule) {
    const pause = () => {
      schedule.paused = !schedule.paused;
      this.stepProblem = '';
      this.list.invalidate();
    };
    const step = () => {
      schedule.paused = true;
      this.list.invalidate();
      try {
        const status = schedule.tick();
        this.stepProblem = status.ok ? '' : `The step failed with ${status.event}.`;
      } catch (error) {
        this.stepProblem = messageOf(error);
        throw error; // The console has room for the stack.
      }
    };
    return html`<button @click=${pause}>${schedule.paused ? 'Resume' : 'Pause'}</button>
      <button @click=${step}>Step</button>`;
  }

  private renderBody() {
    const button = (tab: string) =>
      html`<button aria-current=${tab === this.tab} @click=${() => this.open(tab)}>${tab}</button>`;
    return html`<nav>${Object.keys(this.tabs).map(button)}</nav>
      ${this.stepProblem ? html`<p role="alert">${this.stepProblem}</p>` : nothing}
      <main>${this.renderTab()}</main>`;
  }

  /** A pass that was left open, or a schedule with a cycle, makes reading throw. The panel outlives that. */
  private renderTab() {
    try {
      return this.tabs[this.tab]();
    } catch (error) {
      return html`<p role="alert">${messageOf(error)}</p>`;
    }
  }

  private renderEntities() {
    const { selected } = this.list;
    if (selected !== this.shown) this.fields.reset();
    this.shown = selected;
    return html`${this.list.render()}
      <section class="page" aria-label="Selected entity">
        ${renderEntity(this.context.world, selected, this.fields)}
      </section>`;
  }
}
