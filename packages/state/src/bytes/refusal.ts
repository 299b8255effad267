import type { FailureEvent } from '@ordo-ecs/core';

/** Why some bytes are refused. Users never see it: the call that reads them turns it into a `Failure`. */
export class Refusal extends Error {
  readonly event: FailureEvent;

  constructor(event: FailureEvent, message: string) {
    super(message);
    this.event = event;
  }
}
