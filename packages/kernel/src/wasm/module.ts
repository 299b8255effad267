// https://webassembly.github.io/spec/core/binary/modules.html
import { type Code, I32, unsigned } from './code.js';

/** A memory of 1 to 65,536 pages. The first byte has a bit that says whether it is shared. */
const LIMITS = [0x01, 1, 0x80, 0x80, 0x04];
const SHARED = 0x02;

function flatten(code: Code, bytes: number[] = []): number[] {
  if (typeof code === 'number') bytes.push(code);
  // This code is always cold, where an iterator for each array is slow.
  else for (let index = 0; index < code.length; index++) flatten(code[index], bytes);
  return bytes;
}

const vector = (items: readonly Code[]): Code => [unsigned(items.length), items];
const name = (text: string): Code => vector([...new TextEncoder().encode(text)]);
const section = (id: number, entries: readonly Code[]): Code => [id, vector(flatten(vector(entries)))];
const signature = (arity: number): Code => [0x60, vector(Array<number>(arity).fill(I32)), vector([I32])];

/** The one function of a module. It takes i32s, and gives one. */
export interface FunctionDefinition {
  readonly arity: number;
  /** The types of the locals that follow its parameters. */
  readonly locals: readonly number[];
  readonly body: Code;
  /** The names of the functions that it calls. Each takes an i32, and gives one. */
  readonly imports: readonly string[];
}

/** A module that imports `world.memory` and each function as `calls[name]`, and exports `run`. */
export function encodeModule({ arity, locals, body, imports }: FunctionDefinition): Uint8Array<ArrayBuffer> {
  const calls = imports.map((each) => [name('calls'), name(each), 0x00, 1]);
  const code = flatten([vector(locals.map((type) => [1, type])), body, 0x0b]);
  const sizes = flatten([1, unsigned(code.length)]);
  // The code is most of the module, so it is flattened only once.
  const head = flatten([
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, [signature(arity), signature(1)]),
    section(2, [[name('world'), name('memory'), 0x02, LIMITS], ...calls]),
    section(3, [0]),
    section(7, [[name('run'), 0x00, unsigned(imports.length)]]),
    [10, unsigned(sizes.length + code.length), sizes],
  ]);
  return new Uint8Array(head.concat(code));
}

/** The same module, for a memory that threads share. */
export function forSharedMemory(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const copy = module.slice();
  copy[copy.findIndex((_, at) => LIMITS.every((byte, index) => copy[at + index] === byte))] |= SHARED;
  return copy;
}
