// A step that runs a compiled callback on the world, and the same callback on the model's plain objects.
import { compile, defer, despawn } from 'ordo-ecs';
import { expect } from 'vitest';
import { allowedWith, attempt, naivePass, targetsFit } from './loops.js';
import { build, matches, passing } from './terms.js';

function visit(view, use, n) {
  if (view && use === 'Position') view.x = (view.x + n) % 120;
  if (view && use === 'Health') view.level = view.alive ? n : 1;
  if (view && use === 'Brain') view.mood = n & 1 ? 'calm' : view.mood;
  return view ? 1 : 0;
}

function decide(entity, { visit, note, seed, u0, u1, u2, u3 }, a, b, c, d) {
  const n = (entity + seed) & 63;
  if (n & 3) note(entity, n > 31);
  return (n + visit(a, u0, n) + visit(b, u1, n) + visit(c, u2, n) + visit(d, u3, n)) % 3 > 0;
}

/** By the number of views. */
const CALLBACKS = [
  (entity, inputs) => inputs.decide(entity, inputs),
  (entity, a, inputs) => inputs.decide(entity, inputs, a),
  (entity, a, b, inputs) => inputs.decide(entity, inputs, a, b),
  (entity, a, b, c, inputs) => inputs.decide(entity, inputs, a, b, c),
  (entity, a, b, c, d, inputs) => inputs.decide(entity, inputs, a, b, c, d),
];

export function compiled({ world, model, components }, { terms: given, despawns, seed }) {
  const terms = allowedWith(despawns, given);
  const uses = passing(terms).map(([kind, name]) => (kind === 'read' || kind === 'take' ? 'nothing' : name));
  const [u0, u1, u2, u3] = uses;
  const notes = [];
  const note = defer((...given) => notes.push(given));
  const inputs = { decide, visit, note, seed, u0, u1, u2, u3 };
  const callback = CALLBACKS[uses.length];
  const system = compile(
    world.transform(...build(terms, components), ...(despawns ? [despawn()] : [])),
    inputs,
    callback,
  );
  expect(system.reason ?? 'none').toMatch(/^none$|ordinary memory|object fields/);

  const all = model.visit((owned) => matches(terms, owned));
  if (!despawns && !targetsFit(model, terms, all))
    return expect(attempt(() => system.run())).toBe('archetype_budget');
  const accepts = (_, entity, views) => callback(entity, ...views, inputs);
  const [count, deferred] = [system.run(), notes.splice(0)];
  expect(count).toBe(naivePass(model, terms, all, { despawns, call: 'run' }, null, accepts)[1]);
  expect(deferred).toEqual(notes);
}
