import { NAMES, defaultsOf } from './components.js';

const slotOf = (entity) => entity & 0xffff;

/** The contract with no thought for speed: plain objects by entity and component name, sorted whenever they are read. */
export class NaiveWorld {
  /** While a pass is open: for each match, the names of the components that it would have if it were accepted. */
  targets = [];
  /** Numbers every entity that there has ever been, so a rollback leaves it alone. */
  serialCount = 0;

  constructor({ capacity, maxArchetypes, sparse }) {
    Object.assign(this, { maxArchetypes, sparse });
    const generations = new Array(capacity).fill(1);
    this.state = {
      entities: new Map(),
      serials: new Map(),
      generations,
      free: generations.map((_, slot) => capacity - 1 - slot),
    };
  }

  get room() {
    return this.state.free.length;
  }

  /** An entity's values, by the name of each component that it has. */
  of(entity) {
    return this.state.entities.get(entity);
  }

  create() {
    const slot = this.state.free.pop();
    const entity = (this.state.generations[slot] << 16) | slot;
    this.state.entities.set(entity, {});
    this.renew(entity);
    return entity;
  }

  /** Makes a handle that of an entity which has never been before. */
  renew(entity) {
    this.state.serials.set(entity, this.serialCount++);
  }

  serialOf(entity) {
    return this.state.serials.get(entity);
  }

  destroy(entity) {
    this.state.entities.delete(entity);
    this.state.generations[slotOf(entity)]++;
    this.state.free.push(slotOf(entity));
  }

  clear() {
    for (const entity of this.bySlot().reverse()) this.destroy(entity);
  }

  add(entity, name, values) {
    const owned = this.of(entity);
    owned[name] = { ...(owned[name] ?? defaultsOf(name)), ...values };
  }

  /** The numbers of the table components among these, as a word. It sorts as their archetype is visited. */
  archetypeOf(names) {
    return NAMES.map((name, id) => (names.includes(name) && !this.sparse.includes(name) ? id : '')).join('');
  }

  /** Whether the archetypes of these lists of names fit beside those that hold entities, and an open pass's targets. */
  fits(...targets) {
    const lists = [...targets, ...this.targets, ...[...this.state.entities.values()].map(Object.keys)];
    return new Set(lists.map((names) => this.archetypeOf(names)).filter(Boolean)).size <= this.maxArchetypes;
  }

  bySlot() {
    return [...this.state.entities.keys()].sort((left, right) => slotOf(left) - slotOf(right));
  }

  /** The entities that pass `test`, by archetype and then by slot. */
  visit(test) {
    return this.bySlot()
      .filter((entity) => test(this.of(entity)))
      .map((entity) => [this.archetypeOf(Object.keys(this.of(entity))), entity])
      .sort(([left], [right]) => (left < right ? -1 : left > right ? 1 : 0))
      .map(([, entity]) => entity);
  }
}
