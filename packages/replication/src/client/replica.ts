import { OK } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { readHandles } from '@ordo-ecs/entity/internal';
import { Mirrors, readBirths } from '@ordo-ecs/snapshot/internal';
import type { Mirror, Pairing } from '@ordo-ecs/snapshot/internal';
import { Refusal, placeOf, readBytes, unseal } from '@ordo-ecs/state';
import type { Reader } from '@ordo-ecs/state';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import { DELTA, EMPTY_DELTA_BYTES } from '../format.js';
import { emptyScene } from '../scene/scene.js';
import type { Frame } from '../scene/scene.js';
import { schemaOf } from '../schema/schema.js';
import type { Replicated, Schema } from '../schema/schema.js';
import { readNews } from './read-news.js';
import { outOfOrder, readStart } from './read-start.js';
import type { Position } from './read-start.js';
import { Turnover } from './turnover.js';
import { Update } from './update.js';

/** The client's side of replication. */
export interface Replica {
  /** Applies the next delta. Nothing in the bytes is trusted, and a failure changes nothing. */
  apply(bytes: ArrayBufferView | ArrayBuffer): Status;
  /** The client's entity for one of the server's, or `undefined`. */
  localOf(serverEntity: Entity): Entity | undefined;
  /** The server's entity for one of the client's, or `undefined`. */
  remoteOf(localEntity: Entity): Entity | undefined;
}

/** All that a replica knows after a delta. */
interface Received extends Pairing {
  readonly position: Position;
  /** The server's values, whatever the client has written since. */
  readonly frames: readonly Frame[];
}

const CALL = 'apply()';

function open(bytes: Uint8Array): Reader {
  const { version, reader } = unseal(DELTA, bytes);
  if (version === DELTA.version) return reader;
  throw new Refusal(
    'snapshot_malformed',
    `The delta has format version ${version}, but this Ordo reads only version ${DELTA.version}. Upgrade Ordo on the server.`,
  );
}

class Receiver implements Mirror {
  readonly list: string;
  state: Received | undefined = undefined;
  private readonly world: WorldInternals;
  private readonly schema: Schema;
  private readonly mirrors: Mirrors;
  private inUserCode = false;

  constructor(world: WorldInternals, list: readonly Replicated[]) {
    this.world = world;
    this.schema = schemaOf(world.store, 'replica()', list);
    this.list = this.schema.map(({ name }) => name).join();
    this.mirrors = Mirrors.of(world.store);
    this.mirrors.add(this);
  }

  localOf(remote: unknown): Entity | undefined {
    const { state } = this;
    const isHandle = typeof remote === 'number' && (remote === (remote | 0) || remote === remote >>> 0);
    if (!isHandle || state === undefined) return undefined;
    const place = placeOf(state.handles, remote | 0, (1 << state.slotBits) - 1);
    return place < 0 ? undefined : this.mirrors.localAt(state, place) || undefined;
  }

  remoteOf(local: Entity): Entity | undefined {
    const { pool } = this.world.store;
    if (!pool.isValid(local)) return undefined;
    const remote = this.mirrors.remoteAt[pool.slotOf(local)];
    return this.localOf(remote) === (local | 0) ? (remote as Entity) : undefined;
  }

  apply(bytes: Uint8Array): Status {
    const { state, schema, mirrors, list } = this;
    const { store, guard } = this.world;
    const nested = this.inUserCode ? this.refuseReentry() : guard.refuseNested(CALL);
    if (nested !== undefined) return nested;
    const reader = open(bytes);
    const { position, isFull } = readStart(reader, state?.position, schema);
    if (bytes.length === EMPTY_DELTA_BYTES) {
      this.state = { ...state!, position };
      return OK;
    }
    const { origin, slotBits } = position;
    const gone = readHandles(reader, slotBits);
    const handles = readHandles(reader, slotBits).slice();
    const arrived = { handles, births: readBirths(reader, handles.length) };
    // A delta's arrivals all get a local entity, so the rest of the bytes need no look.
    if (handles.length > store.pool.capacity) return store.pool.refuseFull(handles.length);
    const held = state ?? mirrors.findLoaded(list, origin);
    const turnover = new Turnover(mirrors, held, {
      source: { list, origin, slotBits },
      isFull,
      gone,
      arrived,
    });
    const news = readNews(reader, turnover, schema, isFull ? emptyScene(schema).frames : state!.frames);
    reader.requireDone();
    return store.change(() => {
      const update = this.checkRoom(turnover) ?? this.runUserCode(() => new Update(store, turnover, news));
      if (!(update instanceof Update)) return update;
      const refusal = guard.refuseNested(CALL) ?? this.checkRoom(turnover) ?? update.commit();
      store.graph.trim();
      if (refusal !== undefined) return refusal;
      if (state === undefined) mirrors.takeOver(turnover.old);
      this.state = { ...turnover.pairing, position, frames: news.map(({ frame }) => frame) };
      return OK;
    });
  }

  private checkRoom(turnover: Turnover): Failure | undefined {
    return this.world.store.pool.checkRoom(turnover.created.length - turnover.doomed().length);
  }

  private runUserCode(prepare: () => Update): Update {
    const { store } = this.world;
    const { epoch } = store;
    this.inUserCode = true;
    try {
      const update = prepare();
      if (store.epoch !== epoch) throw outOfOrder('A codec or a factory has restored or loaded the world');
      return update;
    } finally {
      this.inUserCode = false;
    }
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
    localOf: (serverEntity) => receiver.localOf(serverEntity),
    remoteOf: (localEntity) => receiver.remoteOf(localEntity),
  };
}
