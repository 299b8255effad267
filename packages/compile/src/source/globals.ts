import type { Branches } from '../graph/branches.js';
import { MAX_CHOICES } from '../graph/choices.js';
import type { Graph } from '../graph/graph.js';
import type { Node, Storage } from '../ir/node.js';
import { type Case, isThing, NUMBER, type Thing, type Value } from '../graph/values.js';
import { Unsupported } from '../ir/unsupported.js';
import { localArray } from './locals.js';
import type { Outside } from './outside.js';
import { power } from './operators.js';

const OPERATIONS = ['abs', 'ceil', 'clz32', 'floor', 'fround', 'round', 'sqrt', 'trunc'] as const;

/** No instruction gives the engine's results for these. */
const CALLS = /^(a?(cos|sin|tan)h?|atan2|cbrt|exp|expm1|f16round|hypot|log|log10|log1p|log2)$/;
const MAX_ARGUMENTS = 16;

// prettier-ignore
export const TYPED_ARRAYS: ReadonlyMap<string, Storage> = /* @__PURE__ */ new Map([
  ['Float32Array', 'f32'], ['Float64Array', 'f64'], ['Int8Array', 'i8'], ['Int16Array', 'i16'], ['Int32Array', 'i32'],
  ['Uint8Array', 'u8'], ['Uint16Array', 'u16'], ['Uint32Array', 'u32'],
]);

/** `new Float32Array(…)`, of a short constant length or of an array. */
function typedArrayOf(branches: Branches, storage: Storage, given: readonly Value[]): Value | undefined {
  const { values } = branches;
  if (given.length !== 1 || given[0].length !== 1) return undefined;
  const [[{ type, node }]] = given;
  const length = type === NUMBER && node!.op === 'constant' ? node!.data : -1;
  const zeros =
    length >= 0 && length <= MAX_CHOICES ? Array.from({ length }, () => values.number(0)) : undefined;
  const items = isThing(type) ? type.items?.() : zeros;
  return items && values.of(localArray(branches, items, storage));
}

function mathOf(graph: Graph, name: string): ((operands: Node[]) => Node) | undefined {
  const nan = () => graph.number(NaN);
  const op = OPERATIONS.find((each) => each === name);
  if (op) return ([a = nan()]) => graph.apply(op, a);
  if (name === 'imul') return ([a = nan(), b = nan()]) => graph.apply(name, a, b);
  if (name === 'min' || name === 'max') {
    return ([first = graph.number(Math[name]()), ...rest]) =>
      rest.reduce((a, b) => graph.apply(name, a, b), first);
  }
  if (name === 'pow') return ([a = nan(), b = nan()]) => power(graph, a, b);
  if (name === 'sign') {
    return ([a = nan()]) => {
      const [zero, one, minusOne] = [0, 1, -1].map((value) => graph.number(value));
      return graph.select(
        graph.apply('lt', zero, a),
        one,
        graph.select(graph.apply('lt', a, zero), minusOne, a),
      );
    };
  }
  if (!CALLS.test(name) || !(name in Math)) return undefined;
  return (operands) => {
    if (operands.length > MAX_ARGUMENTS) {
      throw new Unsupported(
        `The callback gives Math.${name} over ${MAX_ARGUMENTS} arguments`,
        'Split the call',
      );
    }
    if (operands.length === 0) return graph.number(Math[name as 'hypot']());
    return graph.node({ op: 'call', data: name }, operands);
  };
}

function testOf(graph: Graph, name: string): ((a: Node) => Node) | undefined {
  const finite = (a: Node) => graph.apply('lt', graph.apply('abs', a), graph.number(Infinity));
  if (name === 'isNaN') return (a) => graph.not(graph.apply('eq', a, a));
  if (name === 'isInteger')
    return (a) => graph.both(finite(a), graph.apply('eq', graph.apply('trunc', a), a));
  return name === 'isFinite' ? finite : undefined;
}

/** The global names that a callback may use. Their members are made once, so that they equal themselves. */
export class Globals {
  private readonly branches: Branches;
  private readonly outside: Outside;
  private readonly known = new Map<string, Value | undefined>();

  constructor(branches: Branches, outside: Outside) {
    this.branches = branches;
    this.outside = outside;
  }

  /** By a name such as `NaN` or `Math.abs`. */
  find(name: string): Value | undefined {
    if (!this.known.has(name)) this.known.set(name, this.make(name));
    if (this.known.get(name)) this.outside.builtIn(name);
    return this.known.get(name);
  }

  private make(name: string): Value | undefined {
    const { graph, values } = this.branches;
    const thing = (parts: Partial<Thing>) => values.of({ kind: 'thing', label: name, ...parts });
    const get = (key: string) => (key.includes('.') ? undefined : this.find(`${name}.${key}`));
    const [owner, key = ''] = name.split('.');
    if (name === 'undefined') return values.undefined;
    if (name === 'NaN' || name === 'Infinity') return values.number(Number(name));
    if (name === 'Math') return thing({ get });
    if (name === 'Number') return thing({ get, call: ([a]) => values.number(a ? values.toNumber(a) : 0) });
    if (name === 'isNaN' || name === 'isFinite')
      return thing({
        call: ([a = values.undefined]) => values.boolean(testOf(graph, name)!(values.toNumber(a))),
      });
    const storage = TYPED_ARRAYS.get(name);
    if (storage) return thing({ construct: (given) => typedArrayOf(this.branches, storage, given) });
    // With `keepNames`, which tsx sets, esbuild passes each local function through this.
    if (/^__name\d*$/.test(name)) return thing({ call: ([fn = values.undefined]) => fn });
    if (name === 'Math.random') {
      throw new Unsupported(
        'The callback uses Math.random, whose results depend on the order of rows',
        'Pass math in the inputs, and call math.random(entity, tick)',
      );
    }
    if (owner !== 'Math' && owner !== 'Number') return undefined;

    const constant: unknown = /^[A-Z]/.test(key) && Reflect.get(owner === 'Math' ? Math : Number, key);
    if (typeof constant === 'number') return values.number(constant);
    const math = owner === 'Math' && mathOf(graph, key);
    if (math) return thing({ call: (list) => values.number(math(list.map((a) => values.toNumber(a)))) });
    const test = owner === 'Number' && testOf(graph, key);
    if (!test) return undefined;
    const convert = ({ type, node }: Case) => (type === NUMBER ? test(node!) : graph.false);
    return thing({ call: ([a = []]) => values.boolean(values.fold(a, convert, graph.false)) });
  }
}
