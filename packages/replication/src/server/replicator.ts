import { IntBuffer, obtain } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import { EcsError } from '@ordo-ecs/core';
import { NO_WRITES } from '@ordo-ecs/query/internal';
import { Writer, seal } from '@ordo-ecs/state';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import { DELTA } from '../format.js';
import { writeSchema } from '../schema/agreement.js';
import { schemaOf } from '../schema/schema.js';
import type { Replicated, Schema } from '../schema/schema.js';
import { Audience } from './audience.js';
import { Capture } from './capture.js';
import type { Shot } from './capture.js';
import { Difference } from './difference.js';
import { rulesOf } from './rules.js';
import type { ConnectOptions, Rules } from './rules.js';

/** The server's end of one client's connection. */
export interface Peer {
  /** What has changed since the last delta. The first holds everything. If it cannot be made, it throws in both modes. */
  delta(): Uint8Array<ArrayBuffer>;
  /** Makes the next delta hold everything, which brings any replica up to date. */
  reset(): void;
}

export interface Replicator {
  connect(options?: ConnectOptions): Peer;
}

const randomWord = () => crypto.getRandomValues(new Int32Array(1))[0];

/** A random number for each world, by which a client knows that a restarted server's handles name other entities. */
const origins = /* @__PURE__ */ new WeakMap<Store, number>();

/** What one client has been sent. */
class Connection {
  /** Random, so that a replica can tell its own deltas from another connection's. */
  readonly stream = randomWord();
  readonly rules: Rules;
  sequence = this.stream;
  isStarted = false;
  scene: Shot;

  constructor(rules: Rules, empty: Shot) {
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
  private readonly schema: Schema;
  private readonly capture: Capture;
  private readonly audience: Audience;
  private readonly empty: Shot;
  private readonly found = new IntBuffer();
  private common: Common;
  private isBusy = false;

  constructor(world: WorldInternals, list: readonly Replicated[]) {
    this.world = world;
    this.schema = schemaOf(world.store, 'replicator()', list);
    this.capture = new Capture(world, this.schema);
    this.audience = new Audience(world.store, this.schema);
    this.empty = this.capture.latest;
    this.common = { all: this.empty, scene: this.empty, changes: new WeakMap() };
  }

  connect(options: ConnectOptions): Peer {
    const connection = new Connection(rulesOf(options), this.empty);
    return { delta: () => this.delta(connection), reset: () => void (connection.isStarted = false) };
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
    this.isBusy = true;
    try {
      return this.advance(connection);
    } finally {
      this.isBusy = false;
    }
  }

  /** The connection changes last, so after a throw its next delta covers the same changes. */
  private advance(connection: Connection): Uint8Array<ArrayBuffer> {
    const { rules, isStarted, scene: old } = connection;
    const all = this.capture.update();
    const isCommon = rules.visible === undefined;
    const scene = isCommon ? this.showCommon(all) : this.audience.show(all, old, rules);
    const encode = () => this.encode(isStarted ? old : this.empty, scene, old, !isStarted);
    const changes = isCommon && isStarted ? obtain(this.common.changes, old, encode) : encode();
    const sequence = (connection.sequence + 1) | 0;
    const bytes = seal(DELTA, (writer) => {
      writer.u32(sequence);
      if (changes.length === 0) return;
      writer.u32(isStarted ? 0 : 1);
      if (!isStarted) this.writeStart(writer, connection);
      writer.block(changes.length, () => changes);
    });
    connection.sequence = sequence;
    connection.scene = scene;
    // A reset that a callback asked for still stands.
    if (!isStarted) connection.isStarted = true;
    return bytes;
  }

  private showCommon(all: Shot): Shot {
    if (all !== this.common.all)
      this.common = { all, scene: this.audience.show(all, this.common.scene, {}), changes: new WeakMap() };
    return this.common.scene;
  }

  /** It gives no bytes if nothing has changed, unless they are needed. */
  private encode(before: Shot, after: Shot, held: Shot, isNeeded: boolean): Uint8Array {
    const difference = new Difference(this.world.store, this.schema, before, after, this.found);
    const writer = new Writer();
    if (isNeeded || !difference.isEmpty) difference.write(writer, held.roster);
    return writer.finish();
  }

  private writeStart(writer: Writer, { stream }: Connection): void {
    const { store } = this.world;
    writer.u32(stream);
    writer.u32(obtain(origins, store, randomWord));
    writer.u32(store.pool.slotBits);
    writeSchema(writer, this.schema);
  }
}

/** The server's side of replication: it sends what is listed to each client. */
export function replicator(world: World, list: readonly Replicated[]): Replicator {
  const sender = new Sender(internalsOf(world), list);
  return { connect: (options = {}) => sender.connect(options) };
}
