import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const NO_HASH_MEMBERS = {
  selector: 'PrivateIdentifier',
  message: 'Use `private`, which is the one style of private member here.',
};

export default defineConfig(
  globalIgnores(['**/dist', '**/temp', '**/.turbo']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-restricted-syntax': ['error', NO_HASH_MEMBERS],
      // `import { type A }` stays in the output as an import; `import type { A }` does not.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['packages/*/src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        NO_HASH_MEMBERS,
        {
          selector:
            ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
          message: 'A library keeps no module-level mutable state. Give it to the object that owns it.',
        },
        {
          selector: 'NewExpression[callee.name="FinalizationRegistry"]',
          message: 'Use `finalizer` from core. Dropping a bare registry can stop all finalizers in V8.',
        },
        {
          selector: 'StaticBlock, PropertyDefinition[static=true][value]',
          message: "This compiles to a static block, which React Native's Babel preset refuses.",
        },
        {
          selector: 'ExportAllDeclaration[exported][exportKind="value"]',
          message: "React Native's Babel preset refuses this. Import the namespace, and then export it.",
        },
      ],
    },
  },
  {
    // Tests pass what the types forbid, and read a value only to see the read refused.
    files: ['**/test/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-unused-expressions': 'off',
    },
  },
);
