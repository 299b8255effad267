// Writes random callbacks, as source, from all the syntax that compiles.
import { math as portable } from '@ordo-ecs/math';

export const AWKWARD = [
  ...[
    0,
    -0,
    1,
    -1,
    2,
    3,
    7,
    31,
    32,
    33,
    255,
    256,
    -128,
    65_535,
    0.5,
    -0.5,
    1.5,
    2.5,
    -2.5,
    0.1,
    1 / 3,
    0.49999999999999994,
  ],
  ...[
    NaN,
    Infinity,
    -Infinity,
    1e-40,
    -1e-45,
    5e-324,
    3.4e38,
    1e300,
    2 ** 22,
    -(2 ** 22) - 1,
    2 ** 24 + 1,
    94_906_267,
  ],
  ...[
    2 ** 31,
    2 ** 31 - 1,
    -(2 ** 31),
    2 ** 32,
    2 ** 32 - 1,
    2 ** 53,
    2 ** 53 + 2,
    -(2 ** 63),
    1_103_515_245,
  ],
];

export function generator(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const more = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((more ^ (more >>> 15)) >>> 0) / 2 ** 32;
  };
  const below = (limit: number) => Math.floor(next() * limit);
  return { next, below, pick: <T>(list: readonly T[]) => list[below(list.length)] };
}

export type Random = ReturnType<typeof generator>;

/** What a callback can reach. Each entry is an expression. */
export interface Vocabulary {
  parameters: string[];
  numbers: string[];
  booleans: string[];
  enums: string[];
  /** Numbers that may be undefined. */
  maybes: string[];
  handles: string[];
  /** What can be assigned: a number, unless it ends in `.on` or `.mode`. `guard` must hold for it to be there. */
  targets: { path: string; guard?: string }[];
  /** Array views that can be written, and all that can be read. */
  arrays: string[];
  lists: string[];
  answers: boolean;
}

const words = (text: string) => text.split(' ');
const ARITHMETIC = words('+ - * + - * / % & | ^ << >> >>> **');
const COMPARISONS = words('< <= > >= === !== == !=');
const UNARY_MATH = words('abs floor ceil round trunc sqrt fround sign clz32 abs floor fround');
const CALLED_MATH = words(
  'sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p cbrt',
);
const VARIANTS = ["'idle'", "'chase'", "'flee'"];

/** The spatial indexes among the inputs, with the numbers that their neighbours have. */
const INDEXES = [
  {
    name: 'flat',
    axes: ['x', 'z'],
    fields: words('entity position.x position.z position.n position.list.get(1)'),
  },
  {
    name: 'solid',
    axes: ['a', 'b', 'k'],
    fields: words('entity position.a position.k position.u position.c far.count'),
  },
];

export const HELPERS = {
  clamp: (value, low, high = 100) => Math.min(Math.max(value, low), high),
  pair(a, b) {
    if (a > b) return { low: b, high: a };
    return { low: a, high: b };
  },
};

const KINDS = [3, 1.5, -7, 0.1, 2 ** 31].map((range, n) => ({ range, flies: n > 2, gun: { heat: n } }));

/** Inputs that are not numbers. Some differ from round to round. */
export const rulesFor = (round: number) => ({
  math: portable,
  order: ['flee', 'hold', 'idle'][round],
  tiles: Uint8Array.from({ length: 9 + 20 * round }, (_, n) => n * 37),
  heights: Float32Array.from({ length: 12 - 5 * round }, (_, n) => n / 3 - round),
  costs: [1, 2.5, -0, 2 ** 32, round],
  rules: {
    speed: { idle: round, chase: 2.5, flee: -4 },
    armour: { 0: 1, 1: 9, 3: 0.5 },
    kinds: KINDS,
    ...METHODS,
  },
});

const METHODS = {
  scale(n) {
    return n * this.speed.idle;
  },
  offset(n) {
    return this.scale(n) + arguments.length;
  },
};

const literalOf = (value: number) => (Object.is(value, -0) ? '(-0)' : `(${value})`);

/** A straight callback gives each target one expression, so that no result is hidden by another. */
export function writeCallback(
  { below, pick, next }: Random,
  vocabulary: Vocabulary,
  isStraight = false,
): string {
  let variables: string[] = [];
  let constants: string[] = [];
  let names = 0;
  let neighbours: string[] = [];
  const jumps: string[] = [];
  const oneOf = (...choices: (() => string)[]) => pick(choices)();

  const literal = () => literalOf(next() < 0.6 ? below(12) - 2 : pick(AWKWARD));
  const leaf = () =>
    oneOf(
      literal,
      () => pick(vocabulary.numbers),
      () => pick(vocabulary.numbers),
      () => pick([...variables, ...constants, ...constants, 'size']),
      () => pick([...variables, ...constants, 'size', 'rate', 'inputs.size', 'Math.PI']),
    );

  function number(depth: number): string {
    if (depth <= 0 || next() < 0.1) return leaf();
    const [a, b] = [() => number(depth - 1), () => operand(depth - 1)];
    const arithmetic = () => `(${b()} ${pick(ARITHMETIC)} ${b()})`;
    const math = () => `Math.${pick(UNARY_MATH)}(${b()})`;
    const rare = () =>
      oneOf(
        () => `Math.${pick(CALLED_MATH)}(${b()})`,
        () => `Math.${pick(words('atan2 hypot pow imul imul'))}(${b()}, ${b()})`,
        () => `(${a()} ** 2)`,
        () => `(${a()} ${pick(['&&', '||'])} ${a()})`,
        () => `(${assignment(depth - 1)}, ${a()})`,
        () => `clamp(${a()}, ${a()}${pick(['', `, ${a()}`])})`,
        () => `inputs.pair(${a()}, ${a()}).${pick(['low', 'high'])}`,
        () => `((x, y = 2) => x * y + ${leaf()})(${a()}, ${maybe(depth - 1)})`,
        () => (variables.length > 0 ? `(${pick(['++$', '$--']).replace('$', pick(variables))})` : a()),
        () => `Number(${b()})`,
        () => `inputs.rules.offset(${a()})`,
        () => `inputs.rules.speed[${variant(depth - 1)}]`,
        () => `inputs.clock.${pick(['tick', 'time', `steps.get(${index(depth - 1, 2)})`])}`,
        () =>
          next() < 0.3 ? `inputs.math.${pick(Object.keys(portable))}(${a()}, ${leaf()})` : `(${a()} / 16)`,
        () => (vocabulary.lists.length > 0 ? `${pick(vocabulary.lists)}.get(${index(depth - 1, 2)})` : a()),
        () => `cells[${index(depth - 1, 3)}]`,
        () => (next() < 0.3 && !isStraight ? nearest(depth - 1) : 'flat.size'),
      );
    return oneOf(
      ...[arithmetic, arithmetic, arithmetic, arithmetic, math, math, rare, rare],
      () => `(${pick(['-', '+', '~'])}${b()})`,
      () => `Math.${pick(['min', 'max'])}(${b()}, ${b()}${pick(['', '', `, ${leaf()}`])})`,
      () => `(${condition(depth - 1)} ? ${a()} : ${a()})`,
      () => `(${maybe(depth - 1)} ?? ${a()})`,
      () => `(${a()} ${pick(['| 0', '>>> 0', '% 8', '% 5', '& 255', '>> 3'])})`,
    );
  }

  /** Always below `length`. */
  const index = (depth: number, length: number) => `(${number(Math.min(depth, 1))} >>> 0) % ${length}`;
  const key = (depth: number) => (next() < 0.5 ? index(depth, 7) : number(Math.min(depth, 1)));
  const handle = (depth: number) =>
    next() < 0.8 || depth <= 0
      ? pick(vocabulary.handles)
      : oneOf(
          () => `(${pick(vocabulary.handles)} >>> 0)`,
          () => `link.get(${handle(depth - 1)})`,
          leaf,
        );
  const maybe = (depth: number) =>
    oneOf(
      () => pick([...vocabulary.maybes, 'undefined']),
      () => `${pick(['farX', 'farCount'])}.get(${handle(depth)})`,
      () => `farList.get(${handle(depth)})?.get(${pick(['1', index(0, 2)])})`,
      () => `inputs.${pick(words('tiles heights costs rules.armour'))}[${key(depth - 1)}]`,
      () => `inputs.rules.kinds[${key(depth - 1)}]?.${pick(['range', 'gun.heat'])}`,
      () => `(${condition(depth - 1)} ? ${leaf()} : void 0)`,
    );
  const operand = (depth: number) =>
    next() < 0.92
      ? number(depth)
      : oneOf(
          () => condition(depth),
          () => maybe(depth),
          () => 'null',
        );
  const variant = (depth: number): string =>
    oneOf(
      () => pick(VARIANTS),
      () => pick(vocabulary.enums),
      () =>
        depth > 0
          ? `(${condition(depth - 1)} ? ${variant(depth - 1)} : ${variant(depth - 1)})`
          : pick(VARIANTS),
    );

  /** Always a boolean. */
  function condition(depth: number): string {
    if (depth < 0) return pick(vocabulary.booleans);
    const comparison = () => `(${operand(depth)} ${pick(COMPARISONS)} ${operand(depth - 1)})`;
    return oneOf(
      ...[comparison, comparison, comparison, comparison],
      () => pick([...vocabulary.booleans, 'flag']),
      () => `(!${operand(depth - 1)})`,
      () => `(${condition(depth - 1)} ${pick(['&&', '||', '===', '!=='])} ${condition(depth - 1)})`,
      () => `(${variant(depth)} ${pick(['===', '!==', '=='])} ${variant(depth)})`,
      () =>
        oneOf(
          () => `(${pick(['inputs.order', 'inputs.clock.mode'])} ${pick(['===', '!='])} ${variant(depth)})`,
          () => `(${maybe(depth - 1)} ${pick(['=== undefined', '!= null'])})`,
          () => `(typeof ${maybe(depth - 1)} === ${pick(["'number'", "'undefined'"])})`,
          () => `Number.${pick(['isNaN', 'isFinite', 'isInteger'])}(${operand(depth - 1)})`,
        ),
    );
  }

  function assignment(depth: number): string {
    const local = variables.length > 0 && next() < 0.35;
    const { path, guard } =
      local || vocabulary.targets.length === 0
        ? { path: pick([...variables, 'spare']) }
        : pick(vocabulary.targets);
    const operator = next() < 0.5 ? '' : pick([...ARITHMETIC, '&&', '||', '??']);
    const code = path.endsWith('.on')
      ? `${path} ${pick(['=', '=', '||=', '&&='])} ${condition(depth)}`
      : path.endsWith('.mode')
        ? `${path} = ${variant(depth)}`
        : next() < 0.1
          ? pick([`${path}++`, `--${path}`])
          : `${path} ${operator}= ${number(next() < 0.2 ? 0 : depth)}`;
    return guard ? `${guard} && (${code})` : `(${code})`;
  }

  function block(depth: number, length = 1 + below(3)): string {
    const outer = [variables, constants];
    const statements = Array.from({ length }, () => statement(depth));
    [variables, constants] = outer;
    return `{ ${statements.join('\n')} }`;
  }

  function within(allowed: string[], write: () => string): string {
    jumps.push(...allowed);
    const code = write();
    jumps.length -= allowed.length;
    return code;
  }

  function declaration(): string {
    const [name, value] = [`v${names++}`, number(3)];
    const kind = pick(['const', 'let', 'let', 'var']);
    if (kind === 'const') constants = [...constants, name];
    else variables = [...variables, name];
    return `${kind} ${pick([`${name} = ${value}`, `${name} = ${value}`, `{ ${name} = 1 } = { ${name}: ${value} }`])};`;
  }

  function loop(depth: number): string {
    const [counter, label] = [`i${names++}`, `l${names++}`];
    const outer = constants;
    constants = [...constants, counter];
    const body = within(['break', 'continue', `break ${label}`, `continue ${label}`], () => block(depth - 1));
    const element =
      vocabulary.arrays.length > 0 ? `${pick(vocabulary.arrays)}.set(${counter}, ${number(1)});` : '';
    const test = `${counter} < ${1 + below(3)}${next() < 0.2 ? ` && ${condition(1)}` : ''}`;
    constants = outer;
    return `${label}: for (let ${counter} = 0; ${test}; ${counter}++) { ${element} ${body} }`;
  }

  /** Writes code in which more names stand for numbers. */
  function seeing(more: string[], write: () => string): string {
    const outer = constants;
    constants = [...constants, ...more];
    const code = write();
    constants = outer;
    return code;
  }

  function labelled(head: string, more: string[], depth: number, tail = ''): string {
    const label = `l${names++}`;
    const allowed = ['break', 'continue', `break ${label}`, `continue ${label}`];
    return `${label}: ${head} ${seeing(more, () => within(allowed, () => block(depth - 1)))} ${tail}`;
  }

  /** A loop whose rounds are known only to the run, and differ from row to row. */
  function unevenLoop(depth: number): string {
    const counter = `i${names++}`;
    const bound = () => `(${number(1)} & 7)`;
    return oneOf(
      () =>
        labelled(
          `for (let ${counter} = ${below(2)}; ${counter} < ${bound()}; ${counter} += ${1 + below(2)})`,
          [counter],
          depth,
        ),
      () => labelled(`for (let ${counter} = ${bound()}; ${counter} > 0; ${counter}--)`, [counter], depth),
      () =>
        labelled(
          `for (let ${counter} = 1; ${counter} < 1e12; ${counter} *= 1000 + ${bound()})`,
          [counter],
          depth,
        ),
      () => labelled(`for (let ${counter} = 0; ${counter} < 70; ${counter}++)`, [counter], depth),
      () =>
        `{ let ${counter} = 0; ${labelled(`while (${counter}++ < 5 && ${condition(1)})`, [counter], depth)} }`,
      () =>
        `{ let ${counter} = 6; ${labelled('do', [counter], depth, `while (--${counter} > ${bound()});`)} }`,
      () => labelled(`for (const ${counter} of [${leaf()}, ${leaf()}])`, [counter], depth),
    );
  }

  const coordinate = () =>
    next() < 0.7 ? pick([...vocabulary.numbers, ...neighbours, '0', '1.5']) : number(1);
  const pointIn = ({ axes }) => `{ ${axes.map((axis) => `${axis}: ${coordinate()}`).join(', ')} }`;
  const radius = () => (next() < 0.8 ? pick(['1', '2.5', '6', '20', 'size']) : pick(['Infinity', leaf()]));
  const fieldsOf = ({ fields }, name: string) => fields.map((field) => `${name}.${field}`);

  function search(depth: number): string {
    const [index, name] = [pick(INDEXES), `n${names++}`];
    const call =
      next() < 0.8 ? `within(${pointIn(index)}, ${radius()})` : `inBox(${pointIn(index)}, ${pointIn(index)})`;
    const outer = neighbours;
    neighbours = fieldsOf(index, name);
    const code = labelled(`for (const ${name} of ${index.name}.${call})`, neighbours, depth);
    neighbours = outer;
    return code;
  }

  function nearest(depth: number): string {
    const [index, name] = [pick(INDEXES), `n${names++}`];
    const accept = () =>
      `, (${name}) => ${seeing(fieldsOf(index, name), () => condition(Math.min(depth, 1)))}`;
    const rest = oneOf(
      () => '',
      () => `, ${radius()}`,
      () => `, ${radius()}${accept()}`,
    );
    return `(${index.name}.nearest(${pointIn(index)}${rest})?.${pick(index.fields)} ?? -1)`;
  }

  /** Keeps a neighbour past its round. */
  function best(): string {
    const [index, kept, name] = [pick(INDEXES), `k${names++}`, `n${names++}`];
    const [field, result] = [pick(index.fields), pick(index.fields)];
    const choose = `if (!${kept} || ${name}.${field} > ${kept}.${field}) ${kept} = ${name};`;
    const use = seeing([`${kept}.${result}`, `${kept}.${result}`], () => assignment(1));
    return `{ let ${kept}; for (const ${name} of ${index.name}.within(${pointIn(index)}, ${radius()})) ${choose} if (${kept}) ${use}; }`;
  }

  function choice(depth: number): string {
    const [subject, tests] =
      next() < 0.5 ? [variant(1), [...VARIANTS]] : [`${number(2)} & 3`, ['0', '1', leaf()]];
    const labels = tests.map((test) => `case ${test}`);
    labels.splice(below(4), below(2), ...(next() < 0.7 ? ['default'] : []));
    const body = () => `${block(depth - 1, below(3))} ${pick(['break;', 'break;', ''])}`;
    return `switch (${subject}) { ${within(['break'], () => labels.map((label) => `${label}: ${body()}`).join('\n'))} }`;
  }

  /** Long enough to become a tree of tests. */
  function longChoice(depth: number): string {
    const [first, isDense] = [below(3), next() < 0.5];
    const labels = Array.from({ length: 7 }, (_, at) => `case ${isDense ? first + at : below(10) - 1}`);
    if (next() < 0.7) labels.splice(below(8), 0, 'default');
    const body = () =>
      next() < 0.3
        ? ''
        : `${assignment(1)}; ${next() < 0.8 ? pick(['break', 'break', exit(), ...jumps]) : ''};`;
    return `switch (${key(depth)}) { ${labels.map((label) => `${label}: ${body()}`).join('\n')} }`;
  }

  function store(): string {
    if (vocabulary.arrays.length === 0 || next() < 0.3)
      return `cells[${index(1, 3)}] ${pick(['=', '+='])} ${number(1)};`;
    const array = pick(vocabulary.arrays);
    const set = () => `${array}.set(${next() < 0.7 ? index(1, 3) : below(3)}, ${number(1)});`;
    return oneOf(
      set,
      set,
      set,
      () => `${array}.copyFrom(cells);`,
      () => `${array}.copyTo(cells);`,
    );
  }

  const exit = () => (vocabulary.answers ? `return ${condition(2)}` : 'return');

  function statement(depth: number): string {
    const assign = () => `${assignment(3)};`;
    if (next() < 0.12) return store();
    if (next() < 0.05) return `inputs.note(entity, ${operand(1)}, ${variant(1)});`;
    if (depth <= 0) return assign();
    return oneOf(
      ...[assign, assign, assign, assign, declaration, declaration],
      () => `if (${pick([condition, operand])(2)}) ${block(depth - 1)}`,
      () => `if (${condition(2)}) ${block(depth - 1)} else ${block(depth - 1)}`,
      () => `if (${condition(2)}) { ${pick(['', assign()])} ${pick([exit(), ...jumps])}; }`,
      () =>
        oneOf(
          () => loop(depth),
          () => choice(depth),
          () => longChoice(depth),
        ),
      () =>
        oneOf(
          () => unevenLoop(depth),
          () => unevenLoop(depth),
          () => search(depth),
          () => search(depth),
          best,
        ),
      () => (variables.length > 0 ? `[${pick(variables)}, spare] = [spare, ${pick(variables)}];` : assign()),
    );
  }

  const result = ({ path }) =>
    `${path} = ${path.endsWith('.on') ? condition(2) : path.endsWith('.mode') ? variant(1) : number(1 + below(3))};`;
  const body = isStraight
    ? vocabulary.targets.map(result)
    : Array.from({ length: 1 + below(6) }, () => statement(2));
  const parameters = [...vocabulary.parameters, 'inputs'].join(', ');
  const unpack =
    'const { size, rate, flag, clamp, farX, farCount, farList, link, flat, solid } = inputs; let spare = 1; const cells = [1, size, 3];';
  return `${pick([`(${parameters}) =>`, `function (${parameters})`])} { ${unpack}\n${body.join('\n')}\n${exit()}; }`;
}
