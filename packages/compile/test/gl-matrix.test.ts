import { array, component } from '@ordo-ecs/archetype';
import { compile } from '@ordo-ecs/compile';
import { read, write } from '@ordo-ecs/query';
import { mat4, quat, vec2, vec3 } from 'gl-matrix';
import { expect, it } from 'vitest';
import { generator } from './grammar.js';
import { loggedWorld } from './scene.js';

const Given = component('Given', { numbers: array('f64', 24) });
const Result = component('Result', { numbers: array('f64', 17) });

const { world } = loggedWorld({ components: [Given, Result] });
const random = generator(1);
const draw = () => (random.next() < 0.15 ? 0 : 4 * random.next() - 2);
const entities = Array.from({ length: 21 }, (_, row) =>
  world.spawn(Given.with({ numbers: Array.from({ length: 24 }, () => row && draw()) }), Result),
);
const query = world.query(read(Given), write(Result));
const results = () => entities.map((entity) => [...world.get(entity, Result).numbers]);

/** The names of a function's parameters that it indexes, and so takes to be arrays. */
function parametersOf(fn) {
  const text = String(fn);
  const names = /\((.*?)\)/.exec(text)[1].split(', ').filter(Boolean);
  return names.map((name) => ({ name, isArray: new RegExp(`\\b${name}\\[`).test(text) }));
}

/** `out` is empty, the first operand itself, or a typed array. */
function callbackFor(fn, out: string) {
  const number = (index) => `given.numbers.get(${index % 24})`;
  const operands = parametersOf(fn).map(({ name, isArray }, at) => {
    if (name === 'out') return 'out';
    if (name === 'fov')
      return `{ ${['up', 'down', 'left', 'right'].map((side, index) => `${side}Degrees: ${number(index)}`)} }`;
    return isArray ? `[${Array.from({ length: 16 }, (_, index) => number(5 * at + index))}]` : number(at);
  });
  const first = operands.findIndex((operand) => operand.startsWith('['));
  const isShared = out === 'shared' && first >= 0;
  const made = isShared
    ? operands.splice(first, 1, 'out')[0]
    : out === 'typed'
      ? 'new Float32Array(16)'
      : '[]';
  return new Function(
    'entity, given, result, { fn }',
    `const out = ${made}, answer = fn(${operands});
     for (let i = 0; i < 16; i++) result.numbers.set(i, out[i] ?? -7);
     result.numbers.set(16, typeof answer === 'object' ? (answer === out ? 2 : 3) : +answer);`,
  );
}

it.each(Object.entries({ vec2, vec3, quat, mat4 }))(
  'compiles each function of %s that captures nothing',
  (_, library) => {
    const functions = new Map(Object.entries(library).map(([name, fn]) => [fn, name]));
    let count = 0;
    for (const [fn, name] of functions) {
      if (name === 'str') continue;
      for (const out of String(fn).includes('=== out') || count % 8 === 0
        ? ['empty', 'shared', 'typed']
        : ['empty']) {
        const callback = callbackFor(fn, out);
        const compiled = compile(query, { fn }, callback);
        const [, captured] = /a variable from outside itself, in "(\w+)/.exec(compiled.reason) ?? [];
        if (captured) {
          // The module's settings, its scratch vectors, its other functions or another module.
          expect(
            captured in library || /^(glMatrix|vec\d?|tmpvec3|temp\d|matr)$/.test(captured),
            `${name}: ${captured}`,
          ).toBe(true);
          break;
        }
        compiled.run();
        const got = results();
        query.each((...views) => callback(...views, { fn }));
        expect([compiled.reason, got], `${name}, with ${out} out`).toEqual([undefined, results()]);
        count++;
      }
    }
    expect(count).toBeGreaterThan(20);
  },
);
