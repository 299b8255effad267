/** The one function that a module exports. */
export type Exported = (...operands: number[]) => number;

/** Gives the function that a module imports under a name, for use with one memory. */
export type Imports = (name: string, memory: WebAssembly.Memory) => (operand: number) => number;

/** A module that runs in any memory, with an instance for each. */
export class Portable {
  private readonly module: WebAssembly.Module;
  private readonly imports: Imports | undefined;
  private readonly instances = new WeakMap<WebAssembly.Memory, Exported>();

  /** Throws where WebAssembly or its SIMD instructions are absent or blocked. */
  constructor(bytes: Uint8Array<ArrayBuffer>, imports?: Imports) {
    this.module = new WebAssembly.Module(bytes);
    this.imports = imports;
  }

  in(memory: WebAssembly.Memory): Exported {
    let run = this.instances.get(memory);
    if (!run) {
      const wanted = WebAssembly.Module.imports(this.module).filter(({ kind }) => kind === 'function');
      const calls = Object.fromEntries(wanted.map(({ name }) => [name, this.imports!(name, memory)]));
      run = new WebAssembly.Instance(this.module, { world: { memory }, calls }).exports.run as Exported;
      this.instances.set(memory, run);
    }
    return run;
  }
}
