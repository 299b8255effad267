import { has } from '@ordo-ecs/query';
import { describe, expect, test } from 'vitest';
import { loadReact } from './react.js';
import { Health, Score, makeWorld } from './scene.js';

describe.each([18, 19])('React %i on a server', async (version) => {
  const { React, createHooks, renderToString } = await loadReact(version);

  test('renders the world as it is at each request, with no DOM and no sync', () => {
    expect(React.version).toMatch(new RegExp(`^${version}\\.`));
    expect(globalThis.requestAnimationFrame).toBeUndefined();
    const world = makeWorld();
    const { useComponent, useQuery, useResource } = createHooks(world);
    const hero = world.spawn(Health.with({ points: 3 }));
    const Page = () =>
      `${useQuery(has(Health)).length} ${useComponent(hero, Health)?.points} ${useResource(Score).points}`;

    expect(renderToString(React.createElement(Page))).toBe('1 3 0');
    world.destroy(hero);
    world.resource(Score).points = 7;
    expect(renderToString(React.createElement(Page))).toBe('0 undefined 7');
  });

  test('names what is wrong with an argument', () => {
    const world = makeWorld();
    const hooks = createHooks(world);
    const rendering = (use) => () => renderToString(React.createElement(() => void use()));
    expect(() => createHooks({})).toThrow(/Expected a World/);
    expect(() => createHooks(world, { autp: false })).toThrow(/'auto'/);
    expect(() => createHooks(world, { auto: 0 })).toThrow(/auto must be a boolean/);
    expect(rendering(() => hooks.useComponent(Health, world.spawn()))).toThrow(
      /useComponent\(entity, C\) takes/,
    );
    expect(rendering(() => hooks.useComponent(world.spawn(), Score))).toThrow(
      /useComponent\(entity, C\) takes/,
    );
    expect(rendering(() => hooks.useQuery(Health))).toThrow(/bare component Health/);
    expect(rendering(() => hooks.useResource(Health))).toThrow(/resource/);
  });
});
