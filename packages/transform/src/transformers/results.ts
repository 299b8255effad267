import { describeValue } from '@ordo-ecs/core';
import type { Reporter } from '@ordo-ecs/core';
import { isPromise } from '@ordo-ecs/query/internal';
import type { ResultHandler } from '@ordo-ecs/query/internal';
import type { Transfer } from './transfer.js';

/** Accepts rows of the current step one by one, as their callbacks return. */
export interface Picker extends ResultHandler {
  step: Transfer | undefined;
}

/** For `each`, where a row may turn out to be incomplete. */
export class AcceptComplete implements Picker {
  readonly style = 'ask';
  step: Transfer | undefined = undefined;

  stops(answer: unknown, row: number): boolean {
    if (isPromise(answer)) return true;
    this.step!.accept(row);
    return false;
  }
}

/** For `where`. */
export class AcceptTrue implements Picker {
  readonly style: 'pick' | 'ask';
  step: Transfer | undefined = undefined;
  private readonly reporter: Reporter;
  private readonly label: string;

  constructor(reporter: Reporter, label: string, checksRows: boolean) {
    this.style = checksRows ? 'ask' : 'pick';
    this.reporter = reporter;
    this.label = label;
  }

  stops(answer: unknown, row: number): boolean {
    if (answer === true) this.step!.accept(row);
    else if (answer !== false) this.refuse(answer, this.step!.source.entities[row]);
    return false;
  }

  private refuse(answer: unknown, entity: number): void {
    const message = () =>
      `The where() callback of ${this.label} returned ${isPromise(answer) ? 'a promise' : describeValue(answer)} for entity ${entity}. Return true or false.`;
    this.reporter.misuse('invalid_value', message, { entity });
  }
}
