import { NaiveWorld } from './naive-world.js';

/** A relation for each combination of options, in the order of registration. */
export const OPTIONS = {
  ChildOf: { onTargetDestroyed: 'destroy', acyclic: true },
  OwnedBy: { onTargetDestroyed: 'destroy', acyclic: false },
  InSquad: { onTargetDestroyed: 'remove', acyclic: true },
  Likes: { onTargetDestroyed: 'remove', acyclic: false },
};
export const RELATIONS = Object.keys(OPTIONS);

/** Adds relations to the naive world: for each, a list of [source, target] in link order. */
export class NaiveRelations extends NaiveWorld {
  constructor(options) {
    super(options);
    this.state.links = Object.fromEntries(RELATIONS.map((name) => [name, []]));
  }

  targetOf(name, entity) {
    return this.state.links[name].find(([source]) => source === entity)?.[1];
  }

  sources(name, entity) {
    return this.state.links[name].filter(([, target]) => target === entity).map(([source]) => source);
  }

  descendants(name, entity, root = entity) {
    const sources = this.sources(name, entity).filter((source) => source !== root);
    return sources.flatMap((source) => [source, ...this.descendants(name, source, root)]);
  }

  /** Returns the event of a refusal, if there is one. */
  link(name, source, target) {
    if (OPTIONS[name].acyclic && [source, ...this.descendants(name, source)].includes(target))
      return 'relation_cycle';
    if (this.targetOf(name, source) === target) return;
    this.unlink(name, source);
    this.state.links[name].push([source, target]);
  }

  /** A queued link, whose target may have died. `orphans` says of each such source whether its last link is dead. */
  linkLate(name, source, target, orphans) {
    if (!this.of(target) || orphans.has(source)) orphans.set(source, !this.of(target));
    return this.of(target) ? this.link(name, source, target) : this.unlink(name, source);
  }

  endFlush(name, orphans) {
    if (OPTIONS[name].onTargetDestroyed !== 'destroy') return;
    for (const [source, isDead] of orphans) if (isDead) this.destroy(source);
  }

  unlink(name, entity) {
    this.state.links[name] = this.state.links[name].filter(([source]) => source !== entity);
  }

  move(name, source, index) {
    const target = this.targetOf(name, source);
    const siblings = this.sources(name, target).filter((each) => each !== source);
    siblings.splice(index, 0, source);
    const others = this.state.links[name].filter((link) => link[1] !== target);
    this.state.links[name] = [...others, ...siblings.map((each) => [each, target])];
  }

  destroy(entity, dying = new Set()) {
    if (dying.has(entity) || !this.of(entity)) return;
    dying.add(entity);
    for (const name of RELATIONS.filter((each) => OPTIONS[each].onTargetDestroyed === 'destroy')) {
      for (const source of this.sources(name, entity)) this.destroy(source, dying);
    }
    for (const name of RELATIONS)
      this.state.links[name] = this.state.links[name].filter((link) => !link.includes(entity));
    super.destroy(entity);
  }

  clear() {
    for (const name of RELATIONS) this.state.links[name] = [];
    super.clear();
  }

  parentsFirst(name, entities) {
    const roots = this.bySlot().filter((entity) => this.targetOf(name, entity) === undefined);
    return roots
      .flatMap((root) => [root, ...this.descendants(name, root)])
      .filter((entity) => entities.includes(entity));
  }
}
