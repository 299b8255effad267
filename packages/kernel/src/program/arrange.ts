import type { InnerLoop, Instruction } from './loop-program.js';

const depthOf = ({ within }: Instruction) => within?.depth ?? 0;

function neededBy(effects: readonly Instruction[]): Set<Instruction> {
  const needed = new Set(
    effects.flatMap(({ operands, gate }) => (gate ? [...operands, gate.condition] : operands)),
  );
  for (const value of needed) {
    const carried = value.within?.carried.find((each) => each.value === value);
    for (const operand of carried ? [carried.initial, carried.next] : value.operands) needed.add(operand);
    if (value.runs) needed.add(value.runs.carried[0].value);
  }
  return needed;
}

/**
 * Keeps the instructions that some effects need, and gives each to its loop. They stay in the given order, but each
 * comes after its operands. Returns those that are outside every loop.
 */
export function arrange(all: readonly Instruction[], effects: readonly Instruction[]): Instruction[] {
  const needed = neededBy(effects);
  const kept = all.filter((value) => needed.has(value));

  function valuesOf(loop: InnerLoop | undefined): Instruction[] {
    const own = kept.filter(({ within, name }) => within === loop && name !== 'carried');
    for (const value of own) if (value.runs) close(value, value.runs);
    const waiting = new Set(own);
    const values: Instruction[] = [];
    function place(value: Instruction): void {
      if (!waiting.delete(value)) return;
      value.operands.forEach(place);
      values.push(value);
    }
    own.forEach(place);
    return values;
  }

  function close(runner: Instruction, loop: InnerLoop): void {
    loop.carried = loop.carried.filter(({ value }) => needed.has(value));
    loop.values = valuesOf(loop);
    const used = [
      ...loop.carried.flatMap(({ initial, next }) => [initial, next]),
      ...loop.values.flatMap(({ operands }) => operands),
    ];
    Object.assign(runner, { operands: [...new Set(used.filter((value) => depthOf(value) < loop.depth))] });
  }

  return valuesOf(undefined);
}

/** Every instruction of a program or a loop, and of the loops inside it. */
export function allValues(values: readonly Instruction[]): Instruction[] {
  return values.flatMap((value) =>
    value.runs
      ? [value, ...value.runs.carried.map((each) => each.value), ...allValues(value.runs.values)]
      : value,
  );
}
