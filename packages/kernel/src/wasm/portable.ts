/** The one function that a module exports. */
export type Exported = (argument: number) => number;

/** A module that runs in any memory, with an instance for each. */
export class Portable {
  readonly #module: WebAssembly.Module;
  readonly #calls: WebAssembly.ModuleImports;
  readonly #instances = new WeakMap<WebAssembly.Memory, Exported>();

  /** Throws where WebAssembly or its SIMD instructions are absent or blocked. */
  constructor(bytes: Uint8Array<ArrayBuffer>, calls: readonly ((...operands: number[]) => number)[] = []) {
    this.#module = new WebAssembly.Module(bytes);
    this.#calls = Object.fromEntries(calls.entries());
  }

  in(memory: WebAssembly.Memory): Exported {
    let run = this.#instances.get(memory);
    if (!run) {
      run = new WebAssembly.Instance(this.#module, { world: { memory }, calls: this.#calls }).exports
        .run as Exported;
      this.#instances.set(memory, run);
    }
    return run;
  }
}
