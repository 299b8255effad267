import { createRequire } from 'node:module';
import type TypeScript from 'typescript';

// An `import` would first scan the whole compiler for its exports, in every package's build.
export const ts = createRequire(import.meta.url)('typescript') as typeof TypeScript;
