import { type Gate, type InnerLoop, type Instruction, type LoopProgram, partsOf } from './loop-program.js';

/** Skipping less work than this would cost more in mispredicted branches than it saves. */
const WORTH_SKIPPING = 32;

/** Code that is skipped when its gate lets none of the four rows through. */
export interface Block {
  readonly gate: Gate;
  readonly items: BlockItem[];
  /** Whether it is there for the sake of an effect, rather than to save work. */
  readonly isForEffect: boolean;
  /** The values in it that something outside it uses. */
  readonly results: Instruction[];
}

export type BlockItem = Instruction | Block;

/** Two integers that vary, such as two handles, are seldom equal. A test that some row differs would only cost (boids). */
function isUsuallyOpen({ condition: { name, operands }, holds }: Gate): boolean {
  if (name === 'eq') return !holds && operands.every(({ type, uniform }) => type === 'i32' && !uniform);
  const [first, second] = operands;
  const isActive = (condition: Instruction) => condition.within?.carried[0].value === condition;
  if (!holds || (name !== 'where' && name !== 'unless')) return false;
  if (name === 'unless') return isActive(first) && isUsuallyOpen({ condition: second, holds: false });
  return (
    isActive(second) && first.name === 'not' && isUsuallyOpen({ condition: first.operands[0], holds: false })
  );
}

/** The values that matter only where a chain of gates is open. The root's gate, if any, is known to be open. */
class Region {
  readonly parent: Region | undefined;
  readonly gate: Gate | undefined;
  readonly depth: number;
  /** The positions of its own values that are not placed yet, highest first. */
  readonly waiting: number[] = [];
  /** Of its own instructions and those of the regions inside it. */
  cost = 0;
  private readonly children = new Map<Instruction, Region[]>();

  constructor(parent?: Region, gate?: Gate) {
    this.parent = parent;
    this.gate = gate;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  behind(gate: Gate | undefined): Region {
    if (gate === undefined || isUsuallyOpen(gate) || this.isBehind(gate)) return this;
    const sides = this.children.get(gate.condition) ?? [];
    this.children.set(gate.condition, sides);
    return (sides[Number(gate.holds)] ??= new Region(this, gate));
  }

  charge(cost: number): void {
    this.cost += cost;
    this.parent?.charge(cost);
  }

  /** Adds its items to those of its parent, in a block if that pays. */
  addTo(items: BlockItem[], own: BlockItem[]): void {
    const last = items.at(-1);
    if (this.parent === undefined || this.gate === undefined || this.cost < WORTH_SKIPPING)
      items.push(...own);
    else if (last && 'items' in last && last.gate === this.gate) last.items.push(...own);
    else if (own.length > 0)
      items.push({ gate: this.gate, items: own, isForEffect: this.cost === Infinity, results: [] });
  }

  private isBehind(gate: Gate): boolean {
    const isOwn = this.gate?.condition === gate.condition && this.gate.holds === gate.holds;
    return isOwn || (this.parent !== undefined && this.parent.isBehind(gate));
  }
}

function costOf({ cost, type, runs }: Instruction): number {
  return runs ? WORTH_SKIPPING : (cost ?? Math.max(1, partsOf(type)));
}

function commonRegion(a: Region, b: Region): Region {
  while (a !== b) {
    if (a.depth > b.depth) a = a.parent!;
    else b = b.parent!;
  }
  return a;
}

function findResults(
  items: readonly BlockItem[],
  open: readonly Block[],
  homes: Map<Instruction, readonly Block[]>,
): void {
  function use(value: Instruction): void {
    homes.get(value)?.forEach((block, depth) => {
      if (open[depth] !== block && !block.results.includes(value)) block.results.push(value);
    });
  }
  for (const item of items) {
    if ('items' in item) {
      use(item.gate.condition);
      findResults(item.items, [...open, item], homes);
    } else {
      item.operands.forEach(use);
      homes.set(item, open);
    }
  }
}

/**
 * Orders the instructions for four rows. Each value goes behind all the gates that its uses have in common,
 * so a costly branch that no row takes costs one test.
 */
export function blocksOf(
  { values, effects }: Pick<LoopProgram, 'values' | 'effects'>,
  open?: Gate,
): BlockItem[] {
  const all = [...values, ...effects];
  if (!all.some(({ gate, gates }) => gate ?? gates)) return all.filter(({ uniform }) => !uniform);
  const root = new Region(undefined, open);
  const own = new Set(values);
  /** Of the values that are not placed yet. */
  const regions = new Map<Instruction, Region>();
  function use(value: Instruction, region: Region): void {
    if (!value.uniform && own.has(value))
      regions.set(value, commonRegion(regions.get(value) ?? region, region));
  }
  function enter(instruction: Instruction, region: Region): void {
    region.charge(costOf(instruction));
    instruction.operands.forEach((operand, index) => {
      const gate = instruction.gates?.[index];
      if (gate) use(gate.condition, region);
      use(operand, region.behind(gate));
    });
  }
  for (const effect of effects) {
    if (effect.gate) use(effect.gate.condition, root);
    enter(effect, root.behind(effect.gate));
  }
  for (let position = values.length - 1; position >= 0; position--) {
    const region = regions.get(values[position]);
    region?.waiting.push(position);
    if (region) enter(values[position], region);
  }

  function placeOperands({ operands }: Instruction, before: number, items: BlockItem[]): void {
    for (const operand of operands) {
      const inner = regions.get(operand);
      if (inner) place(inner, before, items);
    }
  }
  function place(region: Region, before: number, items: BlockItem[]): void {
    const placed: BlockItem[] = [];
    while (region.waiting.length > 0 && region.waiting.at(-1)! < before) {
      const position = region.waiting.pop()!;
      placeOperands(values[position], position, placed);
      regions.delete(values[position]);
      placed.push(values[position]);
    }
    region.addTo(items, placed);
  }
  const items: BlockItem[] = [];
  place(root, values.length, items);
  for (const effect of effects) placeOperands(effect, values.length, items);
  for (const effect of effects) root.behind(effect.gate).addTo(items, [effect]);
  findResults(items, [], new Map());
  return items;
}

/** Orders the instructions of one round. */
export function roundOf({ carried, values }: InnerLoop): BlockItem[] {
  const operands = carried.map(({ next }) => next);
  const handOn: Instruction = { name: 'next', type: 'none', uniform: false, operands, encode: () => [] };
  return blocksOf({ values, effects: [handOn] }, { condition: carried[0].value, holds: true });
}
