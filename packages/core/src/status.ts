/** The broad cause of a failure. Codes are only ever added. */
export const ErrorCode = /* @__PURE__ */ Object.freeze({
  Unknown: 1,
  InvalidArgument: 2,
  MalformedInput: 3,
  BudgetExhausted: 4,
} as const);
export type ErrorCode = (typeof ErrorCode)[keyof typeof ErrorCode];

const codeByEvent = {
  thread_lost: 1,
  invalid_setup: 2,
  dead_view: 2,
  stale_entity_destroy: 2,
  stale_entity_access: 2,
  component_unregistered: 2,
  invalid_value: 2,
  iteration_write_during_read: 2,
  iteration_mutation: 2,
  iteration_clear: 2,
  iteration_nested: 2,
  transform_incomplete: 2,
  archetype_poisoned: 2,
  commands_unflushed: 2,
  relation_cycle: 2,
  snapshot_mismatch: 2,
  delta_out_of_order: 2,
  index_stale: 2,
  snapshot_malformed: 3,
  entity_budget: 4,
  archetype_budget: 4,
  component_limit: 4,
  memory_budget: 4,
  event_budget: 4,
} as const satisfies Record<string, ErrorCode>;

/** The exact cause of a failure. */
export type FailureEvent = keyof typeof codeByEvent;

export interface Success {
  readonly ok: true;
}

export interface Failure {
  readonly ok: false;
  readonly code: ErrorCode;
  readonly event: FailureEvent;
}

export type Status = Success | Failure;
export type Result<T> = T | Failure;

export const OK: Success = /* @__PURE__ */ Object.freeze({ ok: true });

function makeFailures(): Readonly<Record<FailureEvent, Failure>> {
  const entries = Object.entries(codeByEvent).map(([event, code]) => [
    event,
    Object.freeze({ ok: false, code, event }),
  ]);
  return Object.freeze(Object.fromEntries(entries));
}

/** Every failure there is, by event. They are made once, so that a refusal allocates no result. */
export const FAILURES: Readonly<Record<FailureEvent, Failure>> = /* @__PURE__ */ makeFailures();

export function isFailure(result: unknown): result is Failure {
  return typeof result === 'object' && (result as Status | null)?.ok === false;
}
