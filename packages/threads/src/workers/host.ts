// What differs between a browser and the hosts that have Node's modules.

/** A worker, of either kind. */
export interface Helper {
  postMessage(message: unknown): void;
  terminate(): unknown;
}

interface NodeWorker extends Helper {
  on(event: string, listener: (value: unknown) => void): void;
  unref(): void;
}

interface NodeModules {
  'node:os': { availableParallelism(): number };
  'node:worker_threads': { Worker: new (script: string, options: object) => NodeWorker };
}

/** Not an import, which a bundler would try to follow. */
function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: Name): NodeModules[Name] } };
  return process?.getBuiltinModule?.(name);
}

export function countCores(): number {
  return nodeModule('node:os')?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

/** Why this host can have no workers, if that is known without trying. */
export function findObstacle(): string | undefined {
  if (globalThis.crossOriginIsolated === false && nodeModule('node:worker_threads') === undefined) {
    return "The page is not cross-origin isolated. Serve it over HTTPS or from localhost, with the headers 'Cross-Origin-Opener-Policy: same-origin' and 'Cross-Origin-Embedder-Policy: require-corp'.";
  }
  const hasWorkers = nodeModule('node:worker_threads') !== undefined || typeof Worker === 'function';
  return hasWorkers && typeof SharedArrayBuffer === 'function' && typeof WebAssembly === 'object'
    ? undefined
    : 'This host lacks workers, shared memory or WebAssembly. Threads need a current browser, Bun, or Node 20.16 or later.';
}

/**
 * Runs a function's text on a new thread, which gives it a port. `onReady` is called at the worker's first message,
 * and from then on the worker keeps no process alive. It may throw.
 */
export function startHelper(source: string, onReady: () => void, onGone: (cause: string) => void): Helper {
  const node = nodeModule('node:worker_threads');
  if (node !== undefined) {
    const script = `(${source})(process.getBuiltinModule('node:worker_threads').parentPort)`;
    // The flags and loaders of the program are not for this script.
    const worker = new node.Worker(script, { eval: true, execArgv: [], env: {} });
    worker.on('message', () => {
      worker.unref();
      onReady();
    });
    worker.on('error', (error) => onGone(String(error)));
    worker.on('exit', () => onGone('It was ended from outside'));
    return worker;
  }
  const url = URL.createObjectURL(new Blob([`(${source})(self)`], { type: 'text/javascript' }));
  const worker = new Worker(url, { name: 'ordo-ecs' });
  worker.onmessage = () => {
    URL.revokeObjectURL(url);
    onReady();
  };
  worker.onerror = (event) => {
    URL.revokeObjectURL(url);
    event.preventDefault();
    onGone(event.message || "Its script was refused. A Content Security Policy needs 'worker-src blob:'");
  };
  return worker;
}
