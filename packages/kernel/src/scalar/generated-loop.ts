import type { Specialiser } from '@ordo-ecs/codegen';
import type { Chunk, ScalarBackend } from '../backend.js';
import type { Node, Program } from '../language/program.js';
import type { NumberArray, ValueType } from '../language/value-types.js';

type Loop = (count: number, columns: readonly NumberArray[], parameters: readonly NumberArray[]) => void;

const ROUNDING: Readonly<Record<ValueType, (source: string) => string>> = {
  f32: (source) => `Math.fround(${source})`,
  f64: (source) => source,
  i32: (source) => `${source} | 0`,
  u32: (source) => `${source} >>> 0`,
  condition: (source) => source,
};

/** The source holds numbers and names of its own alone, never a name that the user chose. */
function sourceOf({ nodes, fields, stores }: Program): string {
  const numbers = new Map(nodes.map((node, index) => [node, index]));
  const variable = (node: Node) => `v${numbers.get(node)}`;

  function compute(node: Node): string {
    switch (node.kind) {
      case 'constant':
        return Object.is(node.value, -0) ? '-0' : String(node.value);
      case 'parameter':
        return `parameters[${node.index}][0]`;
      case 'field':
        return `c${fields.indexOf(node)}[row]`;
      case 'operation':
        return ROUNDING[node.type](`f${numbers.get(node)}(${node.operands.map(variable).join(', ')})`);
    }
  }
  const declare = (uniform: boolean) =>
    nodes
      .filter((node) => node.uniform === uniform)
      .map((node) => `const ${variable(node)} = ${compute(node)};`);

  return [
    '(nodes) => {',
    ...nodes.flatMap((node, n) => (node.kind === 'operation' ? `const f${n} = nodes[${n}].form.value;` : [])),
    'return (count, columns, parameters) => {',
    ...fields.map((_, index) => `const c${index} = columns[${index}];`),
    ...declare(true),
    'for (let row = 0; row < count; row++) {',
    ...declare(false),
    ...[...stores].map(([field, value]) => `${compute(field)} = ${variable(value)};`),
    '}}}',
  ].join('\n');
}

/**
 * The program as one JavaScript loop, which calls each operation's `value` from a site of its own.
 * Undefined where code generation is blocked.
 */
export function generatedLoop(
  program: Program,
  parameters: readonly NumberArray[],
  specialiser: Specialiser,
): ScalarBackend | undefined {
  const loop = specialiser.compile<(nodes: readonly Node[]) => Loop>(sourceOf(program))?.(program.nodes);
  if (!loop) return undefined;
  return {
    bind: (chunks: readonly Chunk[]) => ({
      run() {
        for (let index = 0; index < chunks.length; index++) {
          const { archetype, columns } = chunks[index];
          loop(archetype.end, columns, parameters);
        }
      },
    }),
  };
}
