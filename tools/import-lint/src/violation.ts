const FIXES = {
  'upward-import': 'Move what is needed down a layer, or have the higher package pass it in.',
  'sideways-import': 'Move what both need into a lower package. Inside one package, use a relative path.',
  'upward-dependency': 'Remove it from package.json. A test that needs it belongs in packages/ordo-ecs/test.',
  'sideways-dependency':
    'Remove it from package.json. A test that needs both belongs in packages/ordo-ecs/test.',
  'private-path': "Import the package by name, and export what you need from that package's entry point.",
  'undeclared-dependency': 'Add it to "dependencies" in the importing package\'s package.json.',
  'node-builtin': 'Libraries run in browsers too. Use what both have, or take it as an option.',
  cycle: 'Move what the files share into a file of its own, or let one declare the interface that it needs.',
  'unlisted-package': 'Give it a layer in tools/import-lint/src/layers.ts.',
  'upward-folder': 'Move what is needed down, or let the lower folder declare the interface that it needs.',
  'unlisted-folder': 'Give it a place in tools/import-lint/src/folders.ts.',
  'internal-wildcard': 'List the names that other packages import.',
  'internal-unused': 'Take it off the list. No package or test imports it.',
  'name-twice': 'Rename one for what sets it apart or, if they mean the same, declare it once.',
};

export type Rule = keyof typeof FIXES;

export interface Violation {
  file: string;
  rule: Rule;
  detail: string;
}

export function describeViolation({ file, rule, detail }: Violation): string {
  return `${file}: ${rule}: ${detail}\n  Fix: ${FIXES[rule]}`;
}
