import { checkpoint, links, load, save } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { Bag, ChildOf, LISTED, Likes, Position, Private, Tag, connected } from './scene.js';

inBothModes((setUp) => {
  /** An entity with `Private` is hidden. */
  function pair(options = {}) {
    const visible = (entity) => !made.server.has(entity, Private);
    const made = connected(setUp, LISTED, { visible, ...options });
    return { ...made, visible };
  }

  it('tells a death from fog', () => {
    const { server, peer, mirror, sync } = pair();
    for (const prepare of [() => {}, peer.reset]) {
      const remotes = [0, 1, 2].map(() => server.spawn(Tag));
      sync();
      const locals = remotes.map(mirror.localOf);
      server.destroy(remotes[0]);
      server.spawn(Tag);
      server.destroy(remotes[1]);
      server.addComponent(remotes[2], Private);
      prepare();
      sync();
      const reasons = ['destroyed', 'destroyed', 'hidden'];
      expect(new Set(mirror.departures())).toEqual(
        new Set(reasons.map((reason, at) => ({ entity: locals[at], remote: remotes[at], reason }))),
      );
      sync();
      expect(mirror.departures()).toEqual([]);
    }
  });

  it('after a reconnection or a load, gives the reason that it can know', () => {
    const { server, sender, mirror, visible } = pair();
    const reasons = (options) => (
      mirror.apply(sender.connect(options).delta()),
      mirror.departures().map(({ reason }) => reason)
    );
    const [first, second] = [0, 1, 2].map(() => server.spawn(Tag));
    reasons();
    server.destroy(first);
    expect(reasons()).toEqual(['destroyed']);
    server.addComponent(second, Private);
    expect(reasons({ visible })).toEqual(['hidden']);
    load(server, save(server));
    expect(reasons({ visible })).toEqual(['destroyed']);
  });

  it('hides all that is under a hidden entity, through unlisted entities and cycles', () => {
    const { server, client, sync } = pair({ hideWith: [ChildOf, Likes] });
    const root = server.spawn();
    let last = root;
    for (let depth = 0; depth < 50; depth++)
      last = server.spawn((depth % 2 ? ChildOf : Likes).with({ target: last }));
    server.addComponent(root, Likes, { target: last });
    server.spawn(Tag);
    const count = () => (sync(), client.stats().inUse);
    expect(count()).toBe(52);
    server.addComponent(root, Private);
    expect(count()).toBe(1);
    server.removeComponent(root, Private);
    expect(count()).toBe(52);
  });

  it('does not show a link that goes from one hidden target to another', () => {
    const { server, sync } = pair();
    const [first, second] = [server.spawn(Tag, Private), server.spawn(Tag, Private)];
    const fan = server.spawn(Tag, Likes.with({ target: first }));
    sync();
    server.addComponent(fan, Likes, { target: second, much: 3 });
    expect(sync()).toBe(32);
    server.removeComponent(fan, Likes);
    expect(sync()).toBe(32);
  });

  it("gives sources the server's order, under a target that has no listed component", () => {
    const { server, client, mirror, sync } = pair();
    const parent = server.spawn();
    const children = [0, 1, 2, 3].map(() => server.spawn(ChildOf.with({ target: parent })));
    const order = () => {
      sync();
      const sources = links(client, ChildOf).sources(mirror.localOf(parent));
      return sources.map((source) => children.indexOf(mirror.remoteOf(source)));
    };
    links(server, ChildOf).move(children[3], 0);
    expect(order()).toEqual([3, 0, 1, 2]);
    server.addComponent(children[0], Private);
    expect(order()).toEqual([3, 1, 2]);
    links(server, ChildOf).move(children[0], 2);
    expect(sync()).toBe(32);
    client.spawn(ChildOf.with({ target: mirror.localOf(parent) }));
    server.removeComponent(children[0], Private);
    expect(order().filter((child) => child >= 0)).toEqual([3, 1, 0, 2]);
    for (const child of children) server.destroy(child);
    expect([order(), mirror.localOf(parent)]).toEqual([[], undefined]);
  });

  it("gives a predicted entity the server's values on each apply, whatever the client wrote and when", () => {
    const { server, client, mirror, sync, seen } = pair();
    const [hero, other] = [0, 1].map(() =>
      server.spawn(Position.with({ x: 1, y: 2 }), Bag.with({ items: [1] })),
    );
    sync();
    const local = mirror.localOf(hero);
    for (const entity of [hero, other]) client.get(mirror.localOf(entity), Position).x = 9;
    expect(mirror.predict(local)).toEqual({ ok: true });
    expect([sync(), seen(hero, Position).x, seen(other, Position).x]).toEqual([32, 1, 9]);
    client.removeComponent(local, Position);
    client.get(local, Bag).items.push(2);
    for (const member of [Tag, Private]) client.addComponent(local, member);
    server.get(hero, Position).y = 3;
    sync();
    expect([seen(hero, Position), seen(hero, Bag)]).toEqual([{ x: 1, y: 3 }, { items: [1] }]);
    expect([client.has(local, Tag), client.has(local, Private)]).toEqual([false, true]);
    mirror.predict(local, false);
    client.get(local, Position).x = 9;
    sync();
    expect(seen(hero, Position).x).toBe(9);
  });

  it('predicts only mirrored entities, and only until they go', () => {
    const { server, client, mirror, sync, seen, misuse } = pair();
    const hero = server.spawn(Position);
    sync();
    const [local, own] = [mirror.localOf(hero), client.spawn()];
    misuse('invalid_value', () => mirror.predict(own), 'localOf()');
    misuse('invalid_value', () => mirror.predict(local, 'no'), 'true or false');
    mirror.predict(local);
    server.addComponent(hero, Private);
    sync();
    misuse('stale_entity_access', () => mirror.predict(local));
    server.removeComponent(hero, Private);
    sync();
    client.get(mirror.localOf(hero), Position).x = 9;
    sync();
    expect(seen(hero, Position).x).toBe(9);
  });

  it("a closed peer or replica is refused, and the entities stay as the client's own", () => {
    const { server, client, sender, peer, mirror, sync, misuse } = pair();
    const hero = server.spawn(Position);
    sync();
    const point = checkpoint(client);
    for (const end of [peer, mirror, peer, mirror]) end.close();
    point.restore();
    expectThrow('invalid_value', peer.delta, 'closed');
    misuse('invalid_value', () => mirror.apply(sender.connect().delta()), 'closed');
    expect([mirror.localOf(hero), client.stats().inUse]).toEqual([undefined, 1]);
    expect(Buffer.from(save(client)).includes(Buffer.from('replicas', 'utf16le'))).toBe(false);
  });
});
