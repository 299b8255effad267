export { CopyBudget } from './copy-budget.js';
export { ROW_MASK } from './row-mask.js';
export { Specialiser } from './specialiser.js';
export type { SpecialisePolicy } from './specialiser.js';
export { share, template } from './template.js';
export type { Binder, Copy, Template } from './template.js';
export * from './thresholds.js';
export { Tiered } from './tiered.js';
export type { ArrayOwner, Dependent } from './tiered.js';
