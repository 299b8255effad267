import { OK, describeValue, setupError } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { readHandles } from '@ordo-ecs/entity/internal';
import { NO_WRITES } from '@ordo-ecs/query/internal';
import { Mirrors, readBirths } from '@ordo-ecs/snapshot/internal';
import type { Mirror, Pairing } from '@ordo-ecs/snapshot/internal';
import { Refusal, placeOf, readBytes, unseal } from '@ordo-ecs/state';
import type { Reader } from '@ordo-ecs/state';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import { NONE, emptyScene } from '../scene/scene.js';
import type { Frame } from '../scene/scene.js';
import { DELTA, EMPTY_DELTA_BYTES } from '../schema/format.js';
import { schemaOf, unsentFields } from '../schema/schema.js';
import type { Replicated, SharedSchema } from '../schema/schema.js';
import { Inbox } from './inbox.js';
import { readNews } from './read-news.js';
import type { News } from './read-news.js';
import { outOfOrder, readStart } from './read-start.js';
import type { StreamPosition } from './read-start.js';
import { Turnover } from './turnover.js';
import type { Departure, Traffic } from './turnover.js';
import { Update } from './update.js';

/** The client's side of replication. */
export interface Replica {
  /** Applies the next delta. Nothing in the bytes is trusted, and a failure changes nothing. */
  apply(bytes: ArrayBufferView | ArrayBuffer): Status;
  /** The client's entity for one of the server's, or `undefined`. */
  localOf(serverEntity: Entity): Entity | undefined;
  /** The server's entity for one of the client's, or `undefined`. */
  remoteOf(localEntity: Entity): Entity | undefined;
  /** The entities that the last `apply` removed. */
  departures(): readonly Departure[];
  /** Has each `apply` give an entity all the server's listed values, whatever the client wrote. `false` ends that. */
  predict(localEntity: Entity, isPredicted?: boolean): Status;
  /** Lets go of all that it holds. The mirrored entities stay, as the client's own. */
  close(): void;
}

/** All that a replica knows after a delta. */
interface Received extends Pairing {
  readonly position: StreamPosition;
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

/** A client makes the objects that do not travel. */
function requireFactories({ all }: SharedSchema): void {
  for (const listed of all) {
    const field = unsentFields(listed).find(({ required }) => required);
    if (field === undefined) continue;
    throw setupError(
      `${listed.name}.${field.name} is not sent, so a replica must make it, but it has no create. Define it with object({ create }).`,
    );
  }
}

/** Without a reader, nothing comes or goes. */
function readTraffic(reader: Reader | undefined, source: Traffic['source'], form: Traffic['form']): Traffic {
  const [destroyed, hidden, handles] = [0, 1, 2].map(() =>
    reader ? readHandles(reader, source.slotBits).slice() : NONE,
  );
  const births = reader ? readBirths(reader, handles.length) : NONE;
  return { source, form, destroyed, hidden, arrived: { handles, births } };
}

class Receiver implements Mirror {
  readonly list: string;
  state: Received | undefined = undefined;
  departures: readonly Departure[] = [];
  private readonly world: WorldInternals;
  private readonly schema: SharedSchema;
  private readonly mirrors: Mirrors;
  /** The server's handle of each predicted entity. */
  private readonly predicted = new Map<Entity, Entity>();
  private inUserCode = false;
  private isClosed = false;

  constructor(world: WorldInternals, list: readonly Replicated[]) {
    this.world = world;
    this.schema = schemaOf(world.store, 'replica()', list);
    requireFactories(this.schema);
    this.list = this.schema.all.map(({ name }) => name).join();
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

  predict(local: Entity, isPredicted: unknown): Status {
    const { pool, reporter } = this.world.store;
    const remote = this.remoteOf(local);
    if (typeof isPredicted !== 'boolean') {
      const message = () =>
        `predict() takes an entity, and then true or false, but got ${describeValue(isPredicted)}.`;
      return reporter.misuse('invalid_value', message);
    }
    if (!isPredicted) this.predicted.delete((local | 0) as Entity);
    else if (remote !== undefined) this.predicted.set((local | 0) as Entity, remote);
    else if (!pool.isValid(local)) return pool.refuseStale('stale_entity_access', local);
    else {
      const message = () =>
        `predict() takes an entity that this replica mirrors, and the ${pool.describe(local)} is not one. Pass the client's handle, from localOf().`;
      return reporter.misuse('invalid_value', message, { entity: local });
    }
    return OK;
  }

  close(): void {
    this.mirrors.remove(this);
    this.predicted.clear();
    this.state = undefined;
    this.departures = [];
    this.isClosed = true;
  }

  apply(bytes: Uint8Array): Status {
    const { state, schema, mirrors, list, predicted } = this;
    const { store, guard } = this.world;
    const refusal = this.refuseCall() ?? guard.refuseNested(CALL, NO_WRITES);
    if (refusal !== undefined) return refusal;
    this.departures = [];
    const start = open(bytes);
    const { position, form } = readStart(start, state?.position, schema);
    const reader = bytes.length === EMPTY_DELTA_BYTES ? undefined : start;
    if (reader === undefined && predicted.size === 0) {
      this.state = { ...state!, position };
      return OK;
    }
    const { origin, slotBits } = position;
    const traffic = readTraffic(reader, { list, origin, slotBits }, form);
    const { length } = traffic.arrived.handles;
    // Each arrival is to have a local entity, so the rest of the bytes need no look.
    if (length > store.pool.capacity) return store.pool.refuseFull(length);
    const turnover = new Turnover(mirrors, state ?? mirrors.findLoaded(list, origin), traffic);
    for (const [local, remote] of predicted) if (this.localOf(remote) !== local) predicted.delete(local);
    turnover.predict(predicted.values());
    const news = readNews(
      reader,
      turnover,
      schema.state,
      (form === 'changes' ? state! : emptyScene(schema.state)).frames,
    );
    const inbox = new Inbox(schema.events, reader);
    reader?.requireDone();
    return this.checkRoom(turnover) ?? store.change(() => this.commit(turnover, news, inbox, position));
  }

  private commit(turnover: Turnover, news: readonly News[], inbox: Inbox, position: StreamPosition): Status {
    const { store, guard } = this.world;
    const update = this.runUserCode(() => {
      inbox.prepare(turnover);
      return new Update(store, turnover, news);
    });
    const refusal =
      this.refuseCall() ??
      guard.refuseNested(CALL) ??
      this.checkRoom(turnover) ??
      inbox.reserve() ??
      update.commit();
    store.graph.trim();
    if (refusal !== undefined) return refusal;
    if (this.state === undefined) this.mirrors.takeOver(turnover.old);
    this.state = { ...turnover.pairing, position, frames: news.map(({ frame }) => frame) };
    this.departures = turnover.departures();
    inbox.send();
    return OK;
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

  private refuseCall(): Failure | undefined {
    const { reporter } = this.world.store;
    if (this.isClosed)
      return reporter.misuse(
        'invalid_value',
        () => `${CALL} was called on a replica that is closed. Make a new one.`,
      );
    const message = () =>
      `${CALL} cannot run inside a codec or a factory that the same replica called. Call it afterwards.`;
    return this.inUserCode ? reporter.misuse('iteration_nested', message) : undefined;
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
    departures: () => receiver.departures,
    predict: (localEntity, isPredicted = true) => receiver.predict(localEntity, isPredicted),
    close: () => receiver.close(),
  };
}
