import { choiceOption, requireKnownKeys, requireOption } from './options.js';
import { ConsoleSink } from './sinks.js';
import type { LogFields, Severity, Sink } from './sinks.js';

export type LogLevel = Severity | 'off';

export interface LoggerOptions {
  /** Where records go. Default: the console. */
  sink?: Sink;
  /** The lowest severity that is written. Default: `'warn'`. */
  level?: LogLevel;
  /** The clock of the rate limit, in milliseconds. */
  now?: () => number;
}

interface RateWindow {
  readonly severity: Severity;
  readonly subsystem: string;
  readonly event: string;
  openedAt: number;
  suppressed: number;
}

const LEVELS: readonly LogLevel[] = ['debug', 'info', 'warn', 'error', 'off'];
const WINDOW_MS = 1000;

export class Logger {
  private readonly sink: Sink;
  private readonly threshold: number;
  private readonly now: () => number;
  private readonly windows = new Map<string, RateWindow>();

  constructor(options: LoggerOptions = {}) {
    requireKnownKeys('Logger options', options, ['sink', 'level', 'now']);
    const { sink = new ConsoleSink(), level = 'warn', now = () => performance.now() } = options;
    requireOption(typeof sink?.write === 'function', 'sink', sink, 'an object with a write method');
    requireOption(typeof now === 'function', 'now', now, 'a function');
    this.sink = sink;
    this.threshold = LEVELS.indexOf(choiceOption('level', level, LEVELS));
    this.now = now;
  }

  /** Writes a record. `message` is called only if the record is neither disabled nor rate-limited. */
  log(severity: Severity, subsystem: string, event: string, message: () => string, fields?: LogFields): void {
    if (LEVELS.indexOf(severity) < this.threshold) return;
    if ((severity === 'warn' || severity === 'error') && !this.admit(severity, subsystem, event)) return;
    this.logUnlimited(severity, subsystem, event, message, fields);
  }

  /** Writes a record that its source will not repeat, and that the rate limit would therefore hide for good. */
  logUnlimited(
    severity: Severity,
    subsystem: string,
    event: string,
    message: () => string,
    fields?: LogFields,
  ): void {
    if (LEVELS.indexOf(severity) < this.threshold) return;
    this.sink.write({ severity, subsystem, event, message: message(), fields: fields ?? {} });
  }

  /** Writes a `rate_limited` record for each event that has suppressed repeats. */
  flush(): void {
    for (const window of this.windows.values()) this.summarise(window);
  }

  private admit(severity: Severity, subsystem: string, event: string): boolean {
    const key = `${severity}\n${subsystem}\n${event}`;
    const { now } = this;
    const time = now();
    const window = this.windows.get(key);
    if (window === undefined) {
      this.windows.set(key, { severity, subsystem, event, openedAt: time, suppressed: 0 });
    } else if (time - window.openedAt < WINDOW_MS) {
      window.suppressed++;
      return false;
    } else {
      window.openedAt = time;
      this.summarise(window);
    }
    return true;
  }

  private summarise(window: RateWindow): void {
    const { severity, subsystem, event, suppressed } = window;
    if (suppressed === 0) return;
    window.suppressed = 0;
    const message = `${event} was repeated ${suppressed} more times.`;
    this.sink.write({ severity, subsystem, event: 'rate_limited', message, fields: { event, suppressed } });
  }
}
