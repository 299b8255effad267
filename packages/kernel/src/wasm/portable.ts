import { forSharedMemory } from './module.js';

/** The one function that a module exports. */
export type Exported = (...operands: number[]) => number;

/** Gives the function that a module imports under a name, for use with one memory. */
export type Imports = (name: string, memory: WebAssembly.Memory) => (operand: number) => number;

/** A module that runs in any memory, with an instance for each. */
export class Portable {
  /** The names of the functions that it imports. */
  readonly calls: readonly string[];
  private readonly bytes: Uint8Array;
  private readonly module: WebAssembly.Module;
  private sharedModule: WebAssembly.Module | undefined = undefined;
  private readonly imports: Imports | undefined;
  private readonly instances = new WeakMap<WebAssembly.Memory, Exported>();

  /** Throws where WebAssembly or its SIMD instructions are absent or blocked. */
  constructor(bytes: Uint8Array<ArrayBuffer>, imports?: Imports) {
    this.bytes = bytes;
    this.module = new WebAssembly.Module(bytes);
    this.imports = imports;
    const wanted = WebAssembly.Module.imports(this.module).filter(({ kind }) => kind === 'function');
    this.calls = wanted.map(({ name }) => name);
  }

  /** A module says whether its memory is shared, so each kind needs its own. */
  moduleFor({ buffer }: WebAssembly.Memory): WebAssembly.Module {
    if (Object.prototype.toString.call(buffer) === '[object ArrayBuffer]') return this.module;
    return (this.sharedModule ??= new WebAssembly.Module(forSharedMemory(this.bytes)));
  }

  in(memory: WebAssembly.Memory): Exported {
    let run = this.instances.get(memory);
    if (!run) {
      const calls = Object.fromEntries(this.calls.map((name) => [name, this.imports!(name, memory)]));
      const { exports } = new WebAssembly.Instance(this.moduleFor(memory), { world: { memory }, calls });
      this.instances.set(memory, (run = exports.run as Exported));
    }
    return run;
  }
}
