import { describeValue } from '@ordo-ecs/core';
import type { Failure, Reporter } from '@ordo-ecs/core';
import { isPromise } from '@ordo-ecs/query/internal';
import type { ResultHandler } from '@ordo-ecs/query/internal';
import type { Transfer } from './transfer.js';

/** What a transformer does with the results of its callback. */
export interface Acceptor extends ResultHandler {
  /** The transfer whose matches are being visited. */
  transfer: Transfer | undefined;
}

/** For `each`. It accepts matches one by one only if they may turn out to be incomplete. */
export class AcceptEach implements Acceptor {
  readonly style: 'accept' | 'ask';
  transfer: Transfer | undefined = undefined;
  /** Whether the loop was stopped by a boolean, rather than by a promise. */
  metBoolean = false;

  constructor(checksRows: boolean) {
    this.style = checksRows ? 'ask' : 'accept';
  }

  stops(answer: unknown, index: number): boolean {
    this.metBoolean = typeof answer === 'boolean';
    if (this.metBoolean || isPromise(answer)) return true;
    if (this.style === 'ask') this.transfer!.accept(index);
    return false;
  }
}

/** For `where`. */
export class AcceptTrue implements Acceptor {
  readonly style: 'pick' | 'ask';
  transfer: Transfer | undefined = undefined;
  private readonly reporter: Reporter;
  private readonly label: string;

  constructor(reporter: Reporter, label: string, checksRows: boolean) {
    this.style = checksRows ? 'ask' : 'pick';
    this.reporter = reporter;
    this.label = label;
  }

  stops(answer: unknown, index: number): boolean {
    if (answer === true) this.transfer!.accept(index);
    else if (answer !== false) this.refuse(answer, this.transfer!.picks.entities[index]);
    return false;
  }

  private refuse(answer: unknown, entity: number): void {
    const message = () =>
      `The where() callback of ${this.label} returned ${isPromise(answer) ? 'a promise' : describeValue(answer)} for entity ${entity}. Return true or false.`;
    this.reporter.misuse('invalid_value', message, { entity });
  }
}

/** Refuses a predicate that was given to a call which accepts every match. */
export function refusePredicate(reporter: Reporter, label: string, mistake: string): Failure {
  const message = () =>
    `${mistake} of ${label} would accept every match, so none was. Use where() to choose entities.`;
  return reporter.misuse('invalid_value', message);
}
