import { EcsError, describeValue, requireKnownKeys, requireOption } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { NO_WRITES } from '@ordo-ecs/query/internal';
import { reseal } from '@ordo-ecs/state';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import { SEQUENCE_WORD } from '../format.js';
import { schemaOf } from '../schema.js';
import type { Replicated } from '../schema.js';
import { ChangeLog } from './change-log.js';

export interface ConnectOptions {
  /** Whether the client may see an entity. Each delta asks it about every entity that has a listed component. */
  visible?: ((entity: Entity) => boolean) | undefined;
}

/** The server's end of one client's connection. Drop it when the client leaves. */
export interface Peer {
  /** What has changed since the last delta. The first holds everything. If it cannot be made, it throws in both modes. */
  delta(): Uint8Array<ArrayBuffer>;
  /** Makes the next delta hold everything, which brings any replica up to date. */
  reset(): void;
}

export interface Replicator {
  connect(options?: ConnectOptions): Peer;
}

/** What one client has been sent. */
class Connection {
  /** Random, so that a replica can tell its own deltas from another connection's, or a restarted server's. */
  readonly stream = crypto.getRandomValues(new Int32Array(1))[0];
  sequence = this.stream;
  isStarted = false;
  version = 0;
  round = -1;
  /** With `visible`, by slot: the entities that the client holds, and room for the next such list. */
  sent = new Int32Array(0);
  spare = new Int32Array(0);
  readonly isVisible: ((entity: number) => boolean) | undefined;

  constructor(visible: ConnectOptions['visible']) {
    this.isVisible = visible && ((entity) => requireAnswer(visible(entity as Entity)));
  }
}

/** A promise, or any other truthy mistake, must not show the client everything. */
function requireAnswer(answer: unknown): boolean {
  if (typeof answer === 'boolean') return answer;
  throw new EcsError(
    'invalid_value',
    `visible must return true or false, but returned ${describeValue(answer)}.`,
  );
}

class Sender {
  private readonly log: ChangeLog;
  private readonly world: WorldInternals;
  /** By age: the deltas of the present version for clients that see everything. Only their sequence numbers differ. */
  private readonly shared = new Map<number, Uint8Array<ArrayBuffer>>();
  private sharedVersion = 0;
  private isBusy = false;

  constructor(world: WorldInternals, list: readonly Replicated[]) {
    this.log = new ChangeLog(world, schemaOf(world.store, 'replicator()', list));
    this.world = world;
  }

  delta(connection: Connection): Uint8Array<ArrayBuffer> {
    const { log } = this;
    const { guard } = this.world;
    const refusal = guard.refuseNested('delta()', NO_WRITES);
    if (refusal !== undefined) this.world.store.reporter.escalate(refusal);
    if (this.isBusy) {
      throw new EcsError(
        'iteration_nested',
        'delta() cannot run inside a codec or a visible callback of the same replicator. Call it afterwards.',
      );
    }
    const wasStarted = connection.isStarted;
    const sequence = (connection.sequence + 1) | 0;
    this.isBusy = true;
    try {
      log.update(connection.round);
      const age = wasStarted ? log.version - connection.version : Infinity;
      const bytes =
        wasStarted && !connection.isVisible
          ? this.sharedDelta(age, sequence)
          : this.ownDelta(connection, age, sequence);
      connection.sequence = sequence;
      connection.version = log.version;
      connection.round = log.round;
      if (!wasStarted) connection.isStarted = true;
      return bytes;
    } finally {
      this.isBusy = false;
    }
  }

  private sharedDelta(age: number, sequence: number): Uint8Array<ArrayBuffer> {
    const { log, shared } = this;
    if (this.sharedVersion !== log.version) shared.clear();
    this.sharedVersion = log.version;
    if (!shared.has(age))
      shared.set(age, log.encode(log.entities.everything(log.version, age), 0, undefined));
    const bytes = shared.get(age)!.slice();
    new Int32Array(bytes.buffer)[SEQUENCE_WORD] = sequence;
    return reseal(bytes);
  }

  private ownDelta(connection: Connection, age: number, sequence: number): Uint8Array<ArrayBuffer> {
    const { log } = this;
    const { entities, version } = log;
    const { isVisible, sent, spare } = connection;
    const stream = age === Infinity ? connection.stream : undefined;
    if (isVisible === undefined) return log.encode(entities.everything(version, age), sequence, stream);
    const next = spare.length === entities.handles.length ? spare : new Int32Array(entities.handles.length);
    const bytes = log.encode(entities.selection(version, age, sent, next, isVisible), sequence, stream);
    connection.sent = next;
    connection.spare = sent;
    return bytes;
  }
}

/** The server's side of replication: it sends the listed components, relations and resources to each client. */
export function replicator(world: World, list: readonly Replicated[]): Replicator {
  const sender = new Sender(internalsOf(world), list);
  return {
    connect(options = {}) {
      requireKnownKeys('The options of connect()', options, ['visible']);
      const { visible } = options;
      requireOption(visible === undefined || typeof visible === 'function', 'visible', visible, 'a function');
      const connection = new Connection(visible);
      return { delta: () => sender.delta(connection), reset: () => void (connection.isStarted = false) };
    },
  };
}
