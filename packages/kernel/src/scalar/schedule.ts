import { COPY, type Form } from '../language/operations.js';
import { type FieldNode, type Node, operation, type Program } from '../language/program.js';
import { ARRAYS, type NumberArray, type ValueType } from '../language/value-types.js';

/** Enough rows to hide the cost of starting an operation, and few enough to stay in the cache. */
export const BLOCK_ROWS = 512;

/** A block of intermediate values, or the index of one of the program's columns. */
export type Place = NumberArray | number;

export interface Call<P = Place> {
  readonly form: Form;
  readonly out: P;
  readonly a: P;
  readonly b: P;
  readonly c: P;
}

export interface Schedule {
  /** The block that each parameter is spread over. */
  readonly parameters: readonly { readonly index: number; readonly block: NumberArray }[];
  readonly perRun: readonly Call<NumberArray>[];
  readonly perBlock: readonly Call[];
}

/** Gives every stored value an operation of its own, which may then write straight to the column. */
function withOwnResults(program: Program): { nodes: Node[]; destinations: Map<Node, FieldNode> } {
  const nodes = [...program.nodes];
  const destinations = new Map<Node, FieldNode>();
  for (const [field, value] of program.stores) {
    if (value.kind === 'operation' && !value.uniform && !destinations.has(value)) {
      destinations.set(value, field);
    } else {
      const copy = { ...operation(COPY, value.type, [value]), uniform: false };
      nodes.push(copy);
      destinations.set(copy, field);
    }
  }
  return { nodes, destinations };
}

/** Decides where each value lives. A block is reused once its value has been read for the last time. */
export function scheduleOf(program: Program): Schedule {
  const { nodes, destinations } = withOwnResults(program);
  const lastRead = new Map<Node, number>();
  nodes.forEach((node, position) => {
    if (node.kind === 'operation') for (const operand of node.operands) lastRead.set(operand, position);
  });

  const places = new Map<Node, Place>(program.fields.map((field, index) => [field, index]));
  const spare: Record<ValueType, NumberArray[]> = { f32: [], f64: [], i32: [], u32: [], condition: [] };
  const parameters: Schedule['parameters'][number][] = [];
  const perRun: Call[] = [];
  const perBlock: Call[] = [];
  const lateStores: Call[] = [];

  nodes.forEach((node, position) => {
    if (node.kind === 'field') return;
    const newBlock = () => new ARRAYS[node.type](BLOCK_ROWS);
    if (node.kind !== 'operation') {
      const block = newBlock();
      if (node.kind === 'constant') block.fill(node.value);
      else parameters.push({ index: node.index, block });
      places.set(node, block);
      return;
    }
    for (const operand of new Set(node.operands)) {
      const temporary = operand.kind === 'operation' && !operand.uniform && !destinations.has(operand);
      if (temporary && lastRead.get(operand) === position) {
        spare[operand.type].push(places.get(operand) as NumberArray);
      }
    }
    const field = destinations.get(node);
    const inPlace = field && (lastRead.get(field) ?? 0) <= position;
    const out = inPlace
      ? places.get(field)!
      : ((node.uniform ? undefined : spare[node.type].pop()) ?? newBlock());
    places.set(node, out);
    const [a, b = a, c = a] = node.operands.map((operand) => places.get(operand)!);
    (node.uniform ? perRun : perBlock).push({ form: node.form, out, a, b, c });
    if (field && !inPlace) lateStores.push({ form: COPY, out: places.get(field)!, a: out, b: out, c: out });
  });
  return { parameters, perRun: perRun as Call<NumberArray>[], perBlock: [...perBlock, ...lateStores] };
}
