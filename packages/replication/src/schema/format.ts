// docs/save-format.md specifies a delta.
import type { Format } from '@ordo-ecs/state';

export const DELTA: Format = {
  noun: 'delta',
  maker: 'delta()',
  remedy: 'Have the server call reset() for this client.',
  magic: 'ORDD',
  version: 2,
};

/** A delta in which nothing changed has only its sequence number between its header and its checksum. */
export const EMPTY_DELTA_BYTES = 32;

/** What a delta holds, by the number that says so. */
export const FORMS = ['changes', 'everything', 'everything visible'] as const;

export type DeltaForm = (typeof FORMS)[number];
