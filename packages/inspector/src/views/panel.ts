import type { Entity } from '@ordo-ecs/entity';
import type { Schedule } from '@ordo-ecs/schedule';
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { messageOf } from '../model/text.js';
import type { Context } from './context.js';
import { renderEntity, renderResources } from './details.js';
import { EntityList } from './entity-list.js';
import { FieldEditor } from './fields.js';
import { Notice } from './notice.js';
import { renderStorage } from './storage.js';
import { renderSystems } from './systems.js';

/** The bar and the tabs. Only the tab that is shown reads the world. */
export class Panel {
  isOpen = true;
  private readonly context: Context;
  private readonly schedule: Schedule | undefined;
  private readonly list: EntityList;
  private readonly fields: FieldEditor;
  private readonly tabs: Record<string, () => unknown>;
  private readonly notice = new Notice();
  private readonly details = createRef();
  private tab = 'Entities';

  constructor(context: Context, schedule: Schedule | undefined) {
    const { world } = context;
    this.context = context;
    this.schedule = schedule;
    this.list = new EntityList(context);
    this.fields = new FieldEditor(context, this.notice, (entity) => this.follow(entity));
    const page = (content: unknown) => html`<div class="page">${content}</div>`;
    this.tabs = {
      Entities: () => this.renderEntities(),
      Resources: () => page(renderResources(world, this.fields)),
      Storage: () => page(renderStorage(world)),
      ...(schedule && { Systems: () => page(renderSystems(schedule)) }),
    };
  }

  render() {
    const toggle = () => {
      this.isOpen = !this.isOpen;
      this.list.reveal();
    };
    return html`<div class="panel" role="region" aria-label="Ordo inspector">
      <header>
        <button class="title" aria-expanded=${this.isOpen} @click=${toggle}>
          <span class="twisty"></span>Inspector
        </button>
        ${this.isOpen ? this.renderBack() : nothing}
        ${this.isOpen && this.schedule ? this.renderControls(this.schedule) : nothing}
      </header>
      ${this.isOpen ? this.renderBody() : nothing}
    </div>`;
  }

  /** Moves the focus to the list of entities, if that is shown. */
  focus(): void {
    this.list.focus();
  }

  private open(tab: string): void {
    this.tab = tab;
    this.list.reveal();
  }

  /** The button that was pressed goes with its card, and so its focus passes to the list. */
  private follow(entity: Entity): void {
    this.tab = 'Entities';
    this.list.follow(entity);
    this.details.value?.scrollTo(0, 0);
  }

  private renderBack() {
    const { selection } = this.list;
    const goBack = () => {
      if (!selection.canGoBack) return;
      this.tab = 'Entities';
      this.list.goBack();
    };
    return html`<button aria-disabled=${!selection.canGoBack} @click=${goBack}>Back</button>`;
  }

  private renderControls(schedule: Schedule) {
    const pause = () => {
      schedule.paused = !schedule.paused;
      this.notice.clear();
      this.list.invalidate();
    };
    const step = () => {
      schedule.paused = true;
      this.list.invalidate();
      try {
        const status = schedule.tick();
        this.notice.show(status.ok ? '' : `The step failed with ${status.event}.`);
      } catch (error) {
        this.notice.show(messageOf(error));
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
      <main>${keyed(this.tab, this.renderTab())}${this.notice.render()}</main>`;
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
    return html`${this.list.render()}
      <section class="page" aria-label="Selected entity" ${ref(this.details)}>
        ${renderEntity(this.context.world, this.list.selection.followed, this.fields)}
      </section>`;
  }
}
