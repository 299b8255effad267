import { blocksOf, type BlockItem, roundOf } from './blocks.js';
import type { Instruction, LoopProgram } from './loop-program.js';

/** A program as text, in the order in which it runs. A uniform value without operands stands as its name. */
export function printProgram(program: LoopProgram): string {
  const numbers = new Map<Instruction, number>();
  const nameOf = (value: Instruction) => (numbers.has(value) ? `%${numbers.get(value)}` : value.name);
  function linesOf(item: BlockItem): string[] {
    if ('items' in item) {
      const { condition, holds } = item.gate;
      const inside = item.items.flatMap(linesOf).map((line) => `  ${line}`);
      return [`if any ${holds ? '' : 'not '}${nameOf(condition)}`, ...inside];
    }
    const { name, type, operands, column, runs } = item;
    if (runs) {
      for (const { value } of runs.carried) numbers.set(value, numbers.size);
      const starts = runs.carried.map(
        ({ value, initial }) => `${nameOf(value)}: ${value.type} = ${nameOf(initial)}`,
      );
      return [
        `loop ${starts.join(', ')}`,
        ...roundOf(runs)
          .flatMap(linesOf)
          .map((line) => `  ${line}`),
      ];
    }
    const work = [name, column?.name ?? [], operands.map(nameOf)].flat().join(' ');
    if (type === 'none') return [work];
    numbers.set(item, numbers.size);
    return [`${nameOf(item)}: ${type} = ${work}`];
  }
  const computedOnce = program.values.filter(({ uniform, operands }) => uniform && operands.length > 0);
  return [...computedOnce, ...blocksOf(program)].flatMap(linesOf).join('\n');
}
