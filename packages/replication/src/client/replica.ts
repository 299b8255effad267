import { RowList, remapHandles } from '@ordo-ecs/archetype/internal';
import { OK } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { readHandles, readSlotBits } from '@ordo-ecs/entity/internal';
import { Refusal, readBytes, unseal } from '@ordo-ecs/state';
import type { Reader } from '@ordo-ecs/state';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import { DELTA, EMPTY_DELTA_BYTES } from '../format.js';
import { requireSchema, schemaOf } from '../schema.js';
import type { Replicated, Schema } from '../schema.js';
import { ComponentUpdate } from './component-update.js';
import { Mirror } from './mirror.js';
import type { Position } from './mirror.js';
import { Moves } from './moves.js';
import { OpaqueObjects, decodeObjects } from './objects.js';
import { readNews } from './read-news.js';
import type { News } from './read-news.js';
import { Turnover } from './turnover.js';

/** The client's side of replication. */
export interface Replica {
  /** Applies the next delta. Nothing in the bytes is trusted, and a failure changes nothing. */
  apply(bytes: ArrayBufferView | ArrayBuffer): Status;
  /** The client's entity for one of the server's, or `undefined`. */
  localOf(serverEntity: Entity): Entity | undefined;
  /** The server's entity for one of the client's, or `undefined`. */
  remoteOf(localEntity: Entity): Entity | undefined;
}

const CALL = 'apply()';

function outOfOrder(fault: string): Refusal {
  return new Refusal(
    'delta_out_of_order',
    `${fault}. Apply each delta of one peer once and in order, or have the server call reset() for this client.`,
  );
}

/** Reads where a delta stands among its connection's, and throws unless it can follow `last`. */
function readPosition(
  reader: Reader,
  last: Position | undefined,
  schema: Schema,
): { position: Position; isFull: boolean } {
  const sequence = reader.u32() | 0;
  const isFull = reader.isDone ? 0 : reader.u32();
  if (isFull > 1) throw reader.damaged(`it is of the unknown form ${isFull}`);
  if (isFull === 1) {
    const position = { stream: reader.u32() | 0, sequence, slotBits: readSlotBits(reader) };
    const isOld = position.stream === last?.stream && ((sequence - last.sequence) | 0) <= 0;
    if (isOld) throw outOfOrder('This delta is no newer than the last one');
    requireSchema(reader, schema);
    return { position, isFull: true };
  }
  if (last === undefined)
    throw outOfOrder('This delta holds only changes, but the replica has had none that holds everything');
  const ahead = (sequence - last.sequence) | 0;
  if (ahead === 1) return { position: { ...last, sequence }, isFull: false };
  throw outOfOrder(
    ahead === 0 ? 'This delta was applied already' : 'This delta does not follow the last one',
  );
}

class Receiver {
  readonly mirror: Mirror;
  private readonly world: WorldInternals;
  private readonly schema: Schema;
  private inUserCode = false;

  constructor(world: WorldInternals, list: readonly Replicated[]) {
    this.world = world;
    this.schema = schemaOf(world.store, 'replica()', list);
    this.mirror = new Mirror(world.store);
  }

  apply(bytes: Uint8Array): Status {
    const { mirror } = this;
    const { store, guard } = this.world;
    const { pool } = store;
    const nested = this.inUserCode ? this.refuseReentry() : guard.refuseNested(CALL);
    if (nested !== undefined) return nested;
    const { reader } = unseal(DELTA, bytes);
    const { position, isFull } = readPosition(reader, mirror.position, this.schema);
    if (bytes.length === EMPTY_DELTA_BYTES) {
      mirror.position = position;
      return OK;
    }
    const gone = reader.words();
    const arrived = readHandles(reader, position.slotBits);
    // No more than this can be known already or get a local entity, so the rest of the bytes need no look.
    if (arrived.length > mirror.byRemote.size + pool.capacity)
      return pool.refuseFull(arrived.length - mirror.byRemote.size);
    const turnover = new Turnover(mirror, position.slotBits, isFull ? mirror.byRemote.keys() : gone, arrived);
    const news = readNews(reader, turnover, this.schema);
    const objects = this.checkRoom(turnover) ?? this.runUserCode(news, turnover);
    if (!(objects instanceof OpaqueObjects)) return objects;
    const refusal =
      guard.refuseNested(CALL) ?? this.checkRoom(turnover) ?? this.commit(news, turnover, objects);
    if (refusal === undefined) mirror.position = position;
    store.graph.trim();
    store.rows.announce();
    return refusal ?? OK;
  }

  private checkRoom(turnover: Turnover): Failure | undefined {
    return this.world.store.pool.checkRoom(turnover.created.size - turnover.doomed().length);
  }

  private runUserCode(news: News, turnover: Turnover): OpaqueObjects {
    const { store } = this.world;
    const { epoch } = store;
    this.inUserCode = true;
    try {
      decodeObjects(news);
      const objects = new OpaqueObjects(store, news, turnover);
      if (store.epoch !== epoch) throw outOfOrder('A codec or a factory has restored or loaded the world');
      return objects;
    } finally {
      this.inUserCode = false;
    }
  }

  /** Makes the last checks, and then all the changes. It runs no user code. */
  private commit(news: News, turnover: Turnover, objects: OpaqueObjects): Failure | undefined {
    const { store } = this.world;
    const updates = news.components.map((component) => new ComponentUpdate(store, turnover, component));
    const cyclic = updates.find((update) => update.closesCycle());
    if (cyclic !== undefined) return this.refuseCycle(cyclic.listed.name);
    const moves = new Moves(store, updates);
    const shortage = moves.reserve(turnover.doomed());
    if (shortage !== undefined) return shortage;
    for (const update of updates) update.detach();
    turnover.commit(store);
    moves.commit();
    for (const update of updates) update.write();
    objects.write();
    for (const { listed, columns } of news.resources) {
      columns.forEach((column) => remapHandles(column!, (remote) => turnover.localOf(remote)));
      RowList.of(listed.row, 0, 1).write(listed.definition, columns);
    }
    return undefined;
  }

  private refuseCycle(name: string): Failure {
    const message = () =>
      `${name} is acyclic, but this delta's links would close a cycle. Remove the client's own links of ${name} between mirrored entities, and apply it again.`;
    return this.world.store.reporter.warn('relation_cycle', message, { component: name });
  }

  private refuseReentry(): Failure {
    const message = () =>
      `${CALL} cannot run inside a codec or a factory that the same replica called. Call it afterwards.`;
    return this.world.store.reporter.misuse('iteration_nested', message);
  }
}

/** Makes a world follow a server's `replicator` of the same list. The world's own entities and components are left alone. */
export function replica(world: World, list: readonly Replicated[]): Replica {
  const internals = internalsOf(world);
  const receiver = new Receiver(internals, list);
  return {
    apply: (bytes) => readBytes(internals.store.reporter, CALL, bytes, (delta) => receiver.apply(delta)),
    localOf: (serverEntity) => receiver.mirror.localOf(serverEntity),
    remoteOf: (localEntity) => receiver.mirror.remoteOf(localEntity),
  };
}
