import type { InnerLoop, Instruction } from '@ordo-ecs/kernel/internal';
import type { Node, Path, Repetition } from '../ir/node.js';
import type { Lowering } from '../operations/operation.js';
import type { Guesses } from './inference.js';

/** A program that is being made, as the parts that make it see each other. */
export interface Program extends Lowering {
  readonly facts: Guesses;
  readonly loops: {
    innerLoop(loop: Repetition | undefined): InnerLoop | undefined;
    /** A word that counts the rounds. */
    counter(loop: Repetition): Instruction;
    /** Makes rows leave a loop where a condition holds, and gives those rows once it has ended. */
    abandon(loop: Repetition, condition: Instruction): Instruction;
  };
  readonly checks: {
    /** The rows whose guesses have all been right, up to a place in the callback. Work that a value sizes needs that. */
    rightBefore(loop: Repetition | undefined, id: number): Instruction;
  };
  reaching(place: Pick<Node, 'path' | 'loop'>): Instruction;
  along(path: Path | undefined, condition: Instruction, loop: Repetition | undefined): Instruction;
}
