import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Payload } from '@ordo-ecs/archetype/internal';
import { describeValue } from '@ordo-ecs/core';
import { RelationDefinition } from '@ordo-ecs/relations/internal';
import { EMPTY, merged, parentOf } from '../layout/layout.js';
import type { Layout } from '../layout/layout.js';
import { isRecord, keysOf } from './problems.js';
import type { DataPath, Problems } from './problems.js';
import { readValues } from './values.js';

/** How many steps of `extends` and `children` may lead down from a blueprint. */
const MAX_DEPTH = 100;
/** How many entities all the blueprints may make together. It bounds the work of reading them, too. */
const MAX_ENTITIES = 1_000_000;

const KEYS = ['extends', 'components', 'children'];

interface Read {
  readonly layout: Layout;
  /** The most steps that lead down from it. */
  readonly height: number;
}

/** Stands for a blueprint that could not be read, so that its problem is listed once and the others are still found. */
const BROKEN: Read = { layout: EMPTY, height: -Infinity };

/** Reads each blueprint of the data once, and those that it names before it. */
export class BlueprintReader {
  private readonly components: ReadonlyMap<string, AnyComponent>;
  private readonly data: ReadonlyMap<string, unknown>;
  private readonly problems: Problems;
  private readonly done = new Map<unknown, Read>();
  /** The blueprints that are being read, the outermost first, by name or else by their data. */
  private readonly open: unknown[] = [];
  /** The entities of the named blueprints so far, and of those written in place in the open ones. */
  private named = 0;
  private inPlace = 0;

  constructor(components: BlueprintReader['components'], data: Record<string, unknown>, problems: Problems) {
    this.components = components;
    this.data = new Map(keysOf(data).map((name) => [name, data[name]]));
    this.problems = problems;
  }

  readAll(): [name: string, layout: Layout][] {
    return [...this.data.keys()].map((name) => [name, this.follow(name, { key: name }).layout]);
  }

  /** Reads a blueprint that is named, or written in place. */
  private follow(source: unknown, path: DataPath): Read {
    const { open, problems } = this;
    const isName = typeof source === 'string';
    const known = this.done.get(source);
    if (known !== undefined) return known;
    if (isName ? !this.data.has(source) : !isRecord(source)) {
      if (isName) problems.add(path, `no blueprint is named ${describeValue(source)}.`);
      else problems.expect(path, 'a blueprint, or the name of one', source);
      return BROKEN;
    }
    if (open.includes(source)) {
      const names = [...open.slice(open.indexOf(source)), source].filter((each) => typeof each === 'string');
      problems.add(path, `this closes a cycle: ${names.map(describeValue).join(' > ')}.`);
      return BROKEN;
    }
    if (open.length > MAX_DEPTH) return this.refuseDepth({ key: open[0] as string });
    open.push(source);
    const read = isName ? this.read(this.data.get(source), { key: source }) : this.read(source, path);
    open.pop();
    this.done.set(source, read);
    return read;
  }

  private read(data: unknown, path: DataPath): Read {
    const bases: Read[] = [];
    const children: [relation: AnyComponent, read: Read][] = [];
    const own: Payload[] = [];
    const removed: AnyComponent[] = [];
    const { inPlace } = this;
    for (const [key, value, place] of this.problems.entries(
      path,
      data,
      `an object with ${KEYS.join(', ')}`,
    )) {
      if (key === 'extends') this.readList(value, place, (base) => bases.push(base));
      else if (key === 'components') this.readComponents(value, place, own, removed);
      else if (key === 'children') this.readChildren(value, place, children);
      else this.problems.add(place, `a blueprint has no such key. Its keys are ${KEYS.join(', ')}.`);
    }
    this.inPlace = inPlace;
    const below = [...bases, ...children.map(([, read]) => read)];
    if (below.includes(BROKEN)) return BROKEN;
    const height = below.reduce((most, read) => Math.max(most, read.height + 1), 0);
    if (height > MAX_DEPTH) return this.refuseDepth(path);
    const size = below.reduce((sum, { layout }) => sum + layout.size, 1 - bases.length);
    if (!this.admit(size, path)) return BROKEN;
    const links = children.map(([relation, { layout }]) => parentOf(relation, layout));
    const layout = merged([...bases.map((base) => base.layout), ...own, ...links]);
    const payloads = layout.payloads.filter(({ component }) => !removed.includes(component));
    return { layout: { ...layout, payloads, isSealed: true }, height };
  }

  private readList(data: unknown, path: DataPath, take: (read: Read) => void): void {
    if (!Array.isArray(data)) return take(this.follow(data, path));
    for (const [key, source] of data.entries()) take(this.follow(source, { parent: path, key }));
  }

  private readComponents(data: unknown, path: DataPath, own: Payload[], removed: AnyComponent[]): void {
    for (const [name, values, place] of this.problems.entries(
      path,
      data,
      'an object of components by name',
    )) {
      const component = this.find(name, place, 'component');
      if (component === undefined) continue;
      if (values === null) removed.push(component);
      else own.push(readValues(component, values, place, this.problems));
    }
  }

  private readChildren(data: unknown, path: DataPath, children: [AnyComponent, Read][]): void {
    const { problems } = this;
    for (const [name, list, place] of problems.entries(path, data, 'an object of lists by relation')) {
      const relation = this.find(name, place, 'relation');
      const isRelation = relation instanceof RelationDefinition;
      if (relation && !isRelation) problems.add(place, 'this is a plain component. Name a relation.');
      if (!Array.isArray(list)) problems.expect(place, 'an array of blueprints or their names', list);
      else this.readList(list, place, (read) => isRelation && children.push([relation, read]));
    }
  }

  private find(name: string, path: DataPath, kind: string): AnyComponent | undefined {
    const problem = `no ${kind} has this name. Correct it, or add the ${kind} to those that are passed.`;
    return this.components.get(name) ?? this.problems.add(path, problem);
  }

  private admit(size: number, path: DataPath): boolean {
    if (this.named > MAX_ENTITIES) return false;
    if (path.parent === undefined) this.named += size;
    else this.inPlace += size;
    if (this.named + this.inPlace <= MAX_ENTITIES) return true;
    this.named = Infinity;
    const problem = `with its ${size}, the blueprints make more than ${MAX_ENTITIES} entities. Give them fewer children.`;
    return this.problems.add(path, problem) ?? false;
  }

  private refuseDepth(path: DataPath): Read {
    this.problems.add(path, `extends and children lead more than ${MAX_DEPTH} deep. Make it flatter.`);
    return BROKEN;
  }
}
