import type { AnyComponent } from '@ordo-ecs/archetype';
import { Copier, Payload, copierOf } from '@ordo-ecs/archetype/internal';

/** A payload of cells that have been checked. */
export function payloadWith(component: AnyComponent, cellOf: (index: number) => unknown): Payload {
  const payload = new Payload(component);
  for (const { index, kind } of component.fields) {
    const cell = (payload.cells[index] = cellOf(index));
    if (cell === undefined || kind.owned || cell instanceof Copier) payload.completer ??= kind.completer;
  }
  return payload;
}

/** The values of `later`, and those of `earlier` where it has none. A fault in either stays, for the call to report. */
export function overridden(earlier: Payload, later: Payload): Payload {
  if (!earlier.isSound || later.isBare) return earlier;
  if (!later.isSound || earlier.isBare) return later;
  const { component, cells } = later;
  return payloadWith(component, (index) =>
    cells[index] === undefined ? earlier.cells[index] : cells[index],
  );
}

/** The same values in a form that any number of entities can be given, by the rule of prefabs for objects. */
export function reusable(payload: Payload, sharers: string): Payload {
  const { component, cells } = payload;
  const isGiven = (index: number) => component.fields[index].object && cells[index] !== undefined;
  if (!payload.isSound || !cells.some((_, index) => isGiven(index))) return payload;
  return payloadWith(component, (index) => {
    const copier = isGiven(index) && copierOf(component, component.fields[index], cells[index], sharers);
    return copier || cells[index];
  });
}
