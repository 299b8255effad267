import { EcsError } from './error.js';
import { Logger } from './logger.js';
import { choiceOption, requireOption } from './options.js';
import type { LogFields } from './sinks.js';
import { FAILURES } from './status.js';
import type { Failure, FailureEvent } from './status.js';

export type Mode = 'debug' | 'release';

export interface ReporterOptions {
  /** How misuse is reported: `'debug'` (the default) throws, `'release'` warns and skips the call. */
  mode?: Mode;
  logger?: Logger;
}

const SUBSYSTEM = 'ecs';

/**
 * Reports failures as the mode asks. Messages come as functions, so that a suppressed one is never built.
 * Call it from a function of its own: V8 allocates a closure's context on every call of the function around it.
 */
export class Reporter {
  readonly mode: Mode;
  readonly logger: Logger;
  private lastMessage: () => string = String;

  constructor({ mode = 'debug', logger = new Logger() }: ReporterOptions = {}) {
    requireOption(typeof logger?.flush === 'function', 'logger', logger, 'a Logger');
    this.mode = choiceOption('mode', mode, ['debug', 'release']);
    this.logger = logger;
  }

  /** A bug in the caller: throws in debug mode, and is a warning in release mode. */
  misuse(event: FailureEvent, message: () => string, fields?: LogFields): Failure {
    if (this.mode === 'debug') throw new EcsError(event, message());
    return this.warn(event, message, fields);
  }

  /** A failure that a correct program can meet, such as a budget: a warning in both modes. */
  warn(event: FailureEvent, message: () => string, fields?: LogFields): Failure {
    this.logger.log('warn', SUBSYSTEM, event, message, fields);
    this.lastMessage = message;
    return FAILURES[event];
  }

  /** A warning about a call that has succeeded. No result tells of it, so it is given once and is never rate-limited. */
  caution(event: string, message: () => string, fields?: LogFields): void {
    this.logger.logUnlimited('warn', SUBSYSTEM, event, message, fields);
  }

  info(event: string, message: () => string, fields?: LogFields): void {
    this.logger.log('info', SUBSYSTEM, event, message, fields);
  }

  /** Throws the failure that was just reported, with its full message. */
  escalate(failure: Failure): never {
    throw new EcsError(failure.event, this.lastMessage());
  }
}
