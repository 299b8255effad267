import { readSlotBits } from '@ordo-ecs/entity/internal';
import { Refusal } from '@ordo-ecs/state';
import type { Reader } from '@ordo-ecs/state';
import { requireSchema } from '../schema/agreement.js';
import { FORMS } from '../schema/format.js';
import type { DeltaForm } from '../schema/format.js';
import type { SharedSchema } from '../schema/schema.js';

/** Whose deltas a replica follows, and how far along them it is. */
export interface StreamPosition {
  readonly stream: number;
  readonly sequence: number;
  readonly origin: number;
  readonly slotBits: number;
}

export function outOfOrder(fault: string): Refusal {
  return new Refusal(
    'delta_out_of_order',
    `${fault}. Apply each delta of one peer once and in order, or have the server call reset() for this client.`,
  );
}

/** Reads where a delta stands among its connection's, and throws unless it can follow `last`. */
export function readStart(
  reader: Reader,
  last: StreamPosition | undefined,
  schema: SharedSchema,
): { position: StreamPosition; form: DeltaForm } {
  const sequence = reader.u32() | 0;
  const number = reader.isDone ? 0 : reader.u32();
  const form = FORMS[number];
  if (form === undefined) throw reader.damaged(`it is of the unknown form ${number}`);
  if (form !== 'changes') {
    const [stream, origin] = [reader.u32() | 0, reader.u32() | 0];
    const slotBits = readSlotBits(reader);
    const isOld = stream === last?.stream && ((sequence - last.sequence) | 0) <= 0;
    if (isOld) throw outOfOrder('This delta is no newer than the last one');
    requireSchema(reader, schema);
    return { position: { stream, sequence, origin, slotBits }, form };
  }
  if (last === undefined)
    throw outOfOrder('This delta holds only changes, but the replica has had none that holds everything');
  const ahead = (sequence - last.sequence) | 0;
  if (ahead === 1) return { position: { ...last, sequence }, form };
  throw outOfOrder(
    ahead === 0 ? 'This delta was applied already' : 'This delta does not follow the last one',
  );
}
