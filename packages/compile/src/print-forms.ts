import { printProgram } from '@ordo-ecs/kernel/internal';
import type { Compiled } from './compile.js';
import type { CompiledCallback } from './compiled-callback.js';
import { printPlan } from './ir/print.js';
import { lower, type Purpose } from './lowering/lower.js';

/** The two intermediate forms of a callback that has compiled, as text. */
export function printForms(
  compiled: Compiled<object, unknown>,
  purpose: Purpose = 'guess',
): { plan: string; program: string } {
  const subject = (compiled as CompiledCallback)['runner']!['subject'];
  return { plan: printPlan(subject.plan), program: printProgram(lower(subject, purpose, 'rows').program) };
}
