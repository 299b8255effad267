import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { report, root } from '@ordo-ecs/workspace';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { TOOLCHAINS, withReactNative } from './toolchains.js';

const PROGRAM = join(root, 'tools/toolchain-check/program/main.js');

const problems: string[] = [];
const expected = (await execa(process.execPath, [PROGRAM], { stderr: 'inherit' })).stdout;
console.log(`${expected}  as published`);

for (const [name, build] of Object.entries(TOOLCHAINS)) {
  try {
    // As a module, because a script's helpers would be globals, which generated code can reach.
    const { stdout, stderr, failed } = await execa(process.execPath, ['--input-type=module'], {
      input: await build(PROGRAM),
      reject: false,
    });
    console.log(`${stdout}  ${name}`);
    // A stack trace starts with the failing line, which may be the whole bundle.
    if (failed) problems.push(`After ${name}, the program fails:\n${stderr.slice(-2000)}`);
    else if (stdout !== expected) problems.push(`After ${name}, the program ends in another state.`);
  } catch (error) {
    problems.push(`${name} refuses the library: ${error}`);
  }
}

// Metro transforms every module that an entry point reaches, whether the program uses it or not.
for (const file of globSync('packages/*/dist/**/*.js', { cwd: root })) {
  try {
    withReactNative(readFileSync(join(root, file), 'utf8'), join(root, file));
  } catch (error) {
    problems.push(`React Native's Babel preset refuses ${file}: ${error}`);
  }
}

report(problems, 'No build tool changes a result.');
