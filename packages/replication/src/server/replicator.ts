import { IntBuffer, obtain } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import { EcsError, finalizer } from '@ordo-ecs/core';
import { NO_WRITES } from '@ordo-ecs/query/internal';
import { Writer, seal } from '@ordo-ecs/state';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import { writeSchema } from '../schema/agreement.js';
import { DELTA, FORMS } from '../schema/format.js';
import { schemaOf } from '../schema/schema.js';
import type { Replicated, SharedSchema } from '../schema/schema.js';
import { Audience } from './audience.js';
import { Capture } from './capture.js';
import type { Shot } from './capture.js';
import { Difference } from './difference.js';
import { Outbox } from './outbox.js';
import { rulesOf } from './rules.js';
import type { ConnectOptions, Rules } from './rules.js';
import { Sight } from './sight.js';

/** The server's end of one client's connection. */
export interface Peer {
  /** What has changed since the last delta. The first holds everything. If it cannot be made, it throws in both modes. */
  delta(): Uint8Array<ArrayBuffer>;
  /** Makes the next delta hold everything, which brings any replica up to date. */
  reset(): void;
  /** Lets go of all that it holds. Call it when the client leaves. */
  close(): void;
}

export interface Replicator {
  connect(options?: ConnectOptions): Peer;
}

/** Five empty lists. */
const NO_CHANGES = /* @__PURE__ */ new Uint8Array(20);

const randomWord = () => crypto.getRandomValues(new Int32Array(1))[0];

/** What the replicators of one world share. */
class Host {
  /** Random, so that a client knows that a restarted server's handles name other entities. */
  readonly origin = randomWord();
  /** Takes a peer that is dropped without `close` off the world's channels. */
  readonly dropped = finalizer((outbox: Outbox) => outbox.close());
}

const hosts = /* @__PURE__ */ new WeakMap<Store, Host>();

/** What one client has been sent. */
class Connection {
  /** Random, so that a replica can tell its own deltas from another connection's. */
  readonly stream = randomWord();
  readonly rules: Rules;
  readonly outbox: Outbox;
  sequence = this.stream;
  isStarted = false;
  /** `undefined` once it is closed. */
  scene: Shot | undefined;

  constructor(rules: Rules, outbox: Outbox, empty: Shot) {
    this.outbox = outbox;
    this.rules = rules;
    this.scene = empty;
  }
}

/** The scene of all the clients that see everything. */
interface Common {
  readonly all: Shot;
  readonly scene: Shot;
  /** By the scene that a client has: the changes that lead from there. */
  readonly changes: WeakMap<Shot, Uint8Array>;
}

class Sender {
  private readonly world: WorldInternals;
  private readonly schema: SharedSchema;
  private readonly capture: Capture;
  private readonly host: Host;
  private readonly sight: Sight;
  private readonly audience: Audience;
  private readonly empty: Shot;
  private readonly room = new IntBuffer();
  private common: Common;
  private isBusy = false;

  constructor(world: WorldInternals, list: readonly Replicated[]) {
    this.world = world;
    this.schema = schemaOf(world.store, 'replicator()', list);
    this.capture = new Capture(world, this.schema.state);
    this.host = obtain(hosts, world.store, () => new Host());
    this.sight = new Sight(world.store.pool);
    this.audience = new Audience(world.store.pool, this.schema.state, this.sight);
    this.empty = this.capture.latest;
    this.common = { all: this.empty, scene: this.empty, changes: new WeakMap() };
  }

  connect(options: ConnectOptions): Peer {
    const rules = rulesOf(this.world.store, options);
    const connection = new Connection(rules, new Outbox(this.world, this.schema.events), this.empty);
    if (this.schema.events.length > 0) this.host.dropped.register(connection, connection.outbox);
    return {
      delta: () => this.delta(connection),
      reset: () => void (connection.isStarted = false),
      close() {
        connection.outbox.close();
        connection.scene = undefined;
      },
    };
  }

  private delta(connection: Connection): Uint8Array<ArrayBuffer> {
    const refusal = this.world.guard.refuseNested('delta()', NO_WRITES);
    if (refusal !== undefined) this.world.store.reporter.escalate(refusal);
    if (this.isBusy) {
      throw new EcsError(
        'iteration_nested',
        'delta() cannot run inside a codec or a callback of the same replicator. Call it afterwards.',
      );
    }
    if (connection.scene === undefined)
      throw new EcsError(
        'invalid_value',
        'delta() was called on a peer that is closed. Call connect() for a new one.',
      );
    this.isBusy = true;
    try {
      return this.advance(connection, connection.scene);
    } finally {
      this.isBusy = false;
    }
  }

  /** The connection changes last, so after a throw its next delta covers the same changes. */
  private advance(connection: Connection, old: Shot): Uint8Array<ArrayBuffer> {
    const { rules, outbox, isStarted } = connection;
    const mails = outbox.collect();
    const all = this.capture.update();
    const isCommon = rules.visible === undefined && rules.owns === undefined;
    const scene = isCommon ? this.showCommon(all, rules) : this.audience.show(all, old, rules);
    const events = outbox.address(
      mails,
      rules,
      { sight: this.sight, rosters: [old.roster, scene.roster] },
      this.room,
    );
    const encode = () => this.encode(isStarted ? old : this.empty, scene, old);
    const changes = isCommon && isStarted ? obtain(this.common.changes, old, encode) : encode();
    const sequence = (connection.sequence + 1) | 0;
    const bytes = seal(DELTA, (writer) => {
      writer.u32(sequence);
      if (isStarted && changes === NO_CHANGES && events.length === 0) return;
      if (isStarted) writer.u32(FORMS.indexOf('changes'));
      else this.writeStart(writer, connection);
      writer.block(changes.length, () => changes);
      writer.u32(events.length);
      for (const write of events) write(writer);
    });
    outbox.commit(mails);
    connection.sequence = sequence;
    // A reset or a close that a callback asked for still stands.
    connection.scene &&= scene;
    if (!isStarted) connection.isStarted = true;
    return bytes;
  }

  private showCommon(all: Shot, rules: Rules): Shot {
    if (all !== this.common.all)
      this.common = { all, scene: this.audience.show(all, this.common.scene, rules), changes: new WeakMap() };
    return this.common.scene;
  }

  private encode(before: Shot, after: Shot, held: Shot): Uint8Array {
    const difference = new Difference(this.world.store, this.schema.state, before, after, this.room);
    if (before === held && difference.isEmpty) return NO_CHANGES;
    const writer = new Writer();
    difference.write(writer, held.roster);
    return writer.finish();
  }

  private writeStart(writer: Writer, { stream, rules }: Connection): void {
    const { store } = this.world;
    writer.u32(FORMS.indexOf(rules.visible === undefined ? 'everything' : 'everything visible'));
    writer.u32(stream);
    writer.u32(this.host.origin);
    writer.u32(store.pool.slotBits);
    writeSchema(writer, this.schema);
  }
}

/** The server's side of replication: it sends what is listed to each client. */
export function replicator(world: World, list: readonly Replicated[]): Replicator {
  const sender = new Sender(internalsOf(world), list);
  return { connect: (options = {}) => sender.connect(options) };
}
