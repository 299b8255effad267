import {
  checkpoint,
  clone,
  component,
  hash,
  load,
  relation,
  replica,
  replicator,
  save,
  saveEntities,
  spawnFrom,
} from 'ordo-ecs';
import { expect, it, vi } from 'vitest';
import { inBothModes } from '../../support/modes.js';

const Body = component('Body', { x: 'f64' });
const Burning = component('Burning', { ticks: 'f64' }, { storage: 'sparse' });
const ChildOf = relation('ChildOf', {}, { onTargetDestroyed: 'destroy' });

/** Runs a call while only `allowed` more allocations of 8 kB or over succeed. */
function rationed(allowed, call) {
  for (const type of [ArrayBuffer, Int32Array]) {
    const construct = (target, given) => {
      const bytes = typeof given[0] === 'number' ? given[0] * (target.BYTES_PER_ELEMENT ?? 1) : 0;
      if (bytes >= 8192 && allowed-- <= 0) throw new RangeError('Array buffer allocation failed');
      return new target(...given);
    };
    vi.stubGlobal(type.name, new Proxy(type, { construct }));
  }
  try {
    return call();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { event: 'thrown' };
  } finally {
    vi.unstubAllGlobals();
  }
}

inBothModes((setUp) => {
  function family() {
    const { world } = setUp({ components: [Body, Burning, ChildOf], capacity: 4000 });
    const root = world.spawn(Body);
    world.prefab(Body, Burning, ChildOf.with({ target: root })).spawn(900);
    // Free slots and holes, which the newcomers take first.
    for (const entity of world.query().toArray().slice(100, 130)) world.destroy(entity);
    return { world, root };
  }

  const emptied = (world, call) => (world.clear(), world.compact(), call);
  const CALLS = {
    clone: (world, root) => () => clone(world, root),
    spawnFrom:
      (world, root, bytes = saveEntities(world, [root])) =>
      () =>
        spawnFrom(world, bytes),
    apply: (world) => {
      const [server, list] = [family(), [Body, Burning, ChildOf]];
      const [peer, mirror] = [replicator(server.world, list).connect(), replica(world, list)];
      const leaver = server.world.spawn(Body);
      mirror.apply(peer.delta());
      server.world.destroy(leaver);
      server.world.prefab(Body, Burning, ChildOf.with({ target: server.root })).spawn(872);
      const bytes = peer.delta();
      return () => mirror.apply(bytes);
    },
    load: (world, root, bytes = save(world)) => emptied(world, () => load(world, bytes)),
    restore: (world) => emptied(world, checkpoint(world).restore),
  };

  it.each(Object.keys(CALLS))('wherever memory runs out in %s, nothing has changed', (name) => {
    const seen = new Set();
    for (let allowed = 0; !seen.has(undefined); allowed++) {
      const { world, root } = family();
      const call = CALLS[name](world, root);
      const before = [hash(world), world.stats()];
      const { event } = rationed(allowed, call);
      seen.add(event);
      if (event !== undefined) expect([hash(world), world.stats()], `after ${allowed}`).toEqual(before);
      else expect(world.stats().inUse).toBe(before[1].inUse + 871);
    }
    expect(seen).toContain('memory_budget');
  });
});
