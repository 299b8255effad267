// All that a worker runs. It is the text of templates, so it needs no file, and no bundler can change it.
import { template } from '@ordo-ecs/codegen';
import {
  ALL_ROWS,
  bindEngine,
  bindRows,
  DRAIN,
  ENTRY,
  EXACT_ROWS,
  PARAMETER,
} from '@ordo-ecs/compile/internal';
import { wordFor } from '@ordo-ecs/compile/internal';
import { CALL_OPERANDS, CALL_WANTED, STOPPED_ENTRY } from '@ordo-ecs/kernel/internal';
import { bindWork, BOARD, type Task } from './board.js';
import { bindScale } from './scale.js';

/** Each of the first so many engine functions gets a copy of the code that calls it, which then boxes nothing. */
const ENGINE_COPIES = 8;

/** The first message. */
export interface Greeting {
  readonly board: Int32Array;
  readonly thread: number;
  readonly threads: number;
  readonly area: number;
  /** How long to look for the next run before going to sleep. */
  readonly spinMs: number;
}

export interface TaskPlan {
  readonly modules: readonly WebAssembly.Module[];
  readonly entryBytes: number;
  readonly slotMask: number;
  readonly recordBytes: number;
}

export type Mail =
  /** Forgets every task. */
  | { readonly kind: 'move'; readonly memory: WebAssembly.Memory | undefined }
  | { readonly kind: 'learn'; readonly id: number; readonly plan: TaskPlan }
  | { readonly kind: 'forget'; readonly id: number };

type Clock = Pick<Performance, 'now'>;

const constantsOf = () => ({
  at: BOARD,
  drainName: DRAIN,
  positionAt: ENTRY.position,
  stoppedAt: STOPPED_ENTRY,
  wantedAt: CALL_WANTED,
  operandsAt: CALL_OPERANDS,
  allRows: ALL_ROWS,
  exactRows: EXACT_ROWS,
  records: wordFor(PARAMETER.records),
  recordCount: wordFor(PARAMETER.recordCount),
  rowHints: wordFor(PARAMETER.rowHints),
});
type Constants = ReturnType<typeof constantsOf>;

/**
 * Stands in for `Directory.locate`. The hints of a shared run are exact, so a handle that they miss is dead, unless its
 * entity has no row. Its row hint is then the handle itself.
 */
// prettier-ignore
const bindLocate = /* @__PURE__ */ template(function (
  { at, records, recordCount, rowHints }: Constants, { board, thread }: Greeting, { slotMask, recordBytes }: TaskPlan,
  words: Int32Array, warns: boolean,
) {
  const dead = at.firstTicket + thread * at.threadWords + at.dead;
  return (handle: number) => {
    const slot = handle & slotMask;
    const isBare = slot !== handle && slot < board[at.hinted] && words[(words[rowHints] >>> 2) + slot] === handle;
    if (isBare) return words[records];
    if (warns && board[dead] < at.mostDead) board[dead + ++board[dead]] = handle;
    return words[records] + recordBytes * words[recordCount];
  };
});

/** Keeps the tasks that the mail tells of. */
// prettier-ignore
const bindTasks = /* @__PURE__ */ template(function (
  constants: Constants, greeting: Greeting, clock: Clock, wasm: typeof WebAssembly, weigh: ReturnType<typeof bindScale.shared>,
  rowsOf: typeof bindRows.shared, locateOf: typeof bindLocate.shared, engines: (typeof bindEngine.shared)[],
) {
  const { at, drainName, stoppedAt, wantedAt, operandsAt, exactRows } = constants;
  const tasks = new Map<number, Task>();
  const engineNames: string[] = [];
  let memory: WebAssembly.Memory | undefined;

  /** Only the caller can make room for more deferred calls. It looks between its chunks. */
  function drain(): number {
    const { board, thread, spinMs } = greeting;
    const full = at.firstTicket + thread * at.threadWords + at.full;
    Atomics.store(board, full, 1);
    Atomics.add(board, at.left, at.request);
    Atomics.notify(board, at.left);
    for (const end = clock.now() + spinMs; Atomics.load(board, full) === 1; ) if (clock.now() >= end) Atomics.wait(board, full, 1);
    return 1;
  }

  function importOf(name: string, plan: TaskPlan, words: Int32Array) {
    if (name === drainName) return drain;
    if (name.startsWith('locate')) return locateOf(constants, greeting, plan, words, name !== 'locate');
    if (!engineNames.includes(name)) engineNames.push(name);
    const [operation, arity] = name.split(' ');
    const bind = engines[engineNames.indexOf(name) % engines.length];
    return bind(operation, Number(arity), words.buffer, wantedAt, operandsAt);
  }

  function learn(plan: TaskPlan): Task {
    const words = new Int32Array(memory!.buffer);
    const [first, exact] = plan.modules.map((module) => {
      const wanted = wasm.Module.imports(module).filter(({ kind }) => kind === 'function');
      const calls = Object.fromEntries(wanted.map(({ name }) => [name, importOf(name, plan, words)]));
      return new wasm.Instance(module, { world: { memory: memory! }, calls }).exports.run as () => number;
    });
    const { entryBytes } = plan;
    return { rows: rowsOf(first, exact ?? null, words, entryBytes, greeting.area, stoppedAt, exactRows), words, entryBytes };
  }

  return {
    find: (id: number) => tasks.get(id)!,
    read(mail: Mail): void {
      if (mail.kind === 'learn') tasks.set(mail.id, learn(mail.plan));
      if (mail.kind === 'forget') tasks.delete(mail.id);
      if (mail.kind !== 'move') return;
      tasks.clear();
      if (memory) weigh(memory.buffer);
      memory = mail.memory;
    },
  };
});

/** A worker that waits gets no messages, so it returns to its event loop whenever the board says that it has mail. */
// prettier-ignore
const serve = /* @__PURE__ */ template(function (
  port: MessagePort, clock: Clock, { at, positionAt, allRows }: Constants, workOf: typeof bindWork.shared,
  tasksOf: (greeting: Greeting) => ReturnType<typeof bindTasks.shared>,
) {
  function begin(greeting: Greeting): void {
    const { board, thread, threads, spinMs } = greeting;
    const work = workOf(at, board, thread, threads, positionAt, allRows, null);
    const { find, read } = tasksOf(greeting);
    let received = 0;

    function rest(signal: number): void {
      // A system may wake a worker on the caller's own core. The caller then stands still until the worker sleeps.
      for (const end = clock.now() + spinMs; Atomics.load(board, at.waking) === 0 && clock.now() < end; )
        for (let look = 0; look < 32; look++) if (Atomics.load(board, at.signal) !== signal) return;
      do {
        Atomics.store(board, at.asleep, 1);
        Atomics.wait(board, at.signal, signal);
      } while (Atomics.load(board, at.signal) === signal);
      // The caller wakes only one worker, as each costs it time.
      Atomics.notify(board, at.signal);
    }

    function labour(): void {
      for (;;) {
        const signal = Atomics.load(board, at.signal);
        if (Atomics.load(board, at.mail) !== received) return;
        work(received, find);
        rest(signal);
      }
    }

    port.onmessage = ({ data }) => {
      read(data as Mail);
      received = (received + 1) | 0;
      labour();
    };
    port.postMessage('ready');
  }

  port.onmessage = ({ data }) => begin(data as Greeting);
  port.onmessageerror = () => {
    throw new Error('It could not be given the memory or a program');
  };
});

/** The text of a function that takes a port. */
export function workerSource(): string {
  const engines = Array<unknown>(ENGINE_COPIES).fill(bindEngine.source).join();
  const tools = `performance, WebAssembly, (${bindScale.source})(), ${bindRows.source}, ${bindLocate.source}, [${engines}]`;
  return `function (port) {
    const constants = ${JSON.stringify(constantsOf())};
    const tasksOf = (greeting) => (${bindTasks.source})(constants, greeting, ${tools});
    (${serve.source})(port, performance, constants, ${bindWork.source}, tasksOf);
  }`;
}
