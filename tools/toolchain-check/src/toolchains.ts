import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import * as babel from '@babel/core';
import { inTemporaryDirectory } from '@ordo-ecs/workspace';
import * as swc from '@swc/core';
import * as esbuild from 'esbuild';
import obfuscator from 'javascript-obfuscator';
import * as vite from 'vite';
import webpack from 'webpack';

/** Makes one script of a program and the library. */
type Toolchain = (entry: string) => Promise<string>;

const cwd = fileURLToPath(new URL('..', import.meta.url));

function withBabel(code: string, preset: babel.PluginItem, filename = 'bundle.js'): string {
  const options = { cwd, filename, babelrc: false, configFile: false, compact: false };
  return babel.transformSync(code, { ...options, presets: [preset] })!.code!;
}

export function withReactNative(code: string, filename?: string): string {
  return withBabel(code, ['module:@react-native/babel-preset', { enableBabelRuntime: false }], filename);
}

/** For a tool that does not bundle. It gets the library's syntax as it was published. */
function afterBundling(transform: (code: string) => string): Toolchain {
  return async (entry) => {
    const { outputFiles } = await esbuild.build({ entryPoints: [entry], bundle: true, write: false });
    return transform(outputFiles[0].text);
  };
}

/** Each with its default settings, which for Babel and SWC mean ES5. */
export const TOOLCHAINS: Record<string, Toolchain> = {
  async Vite(input) {
    const build = { write: false, modulePreload: false, rolldownOptions: { input } };
    const built = await vite.build({ configFile: false, logLevel: 'error', build });
    return (built as vite.Rolldown.RolldownOutput).output[0].code;
  },

  'webpack with terser': (entry) =>
    inTemporaryDirectory(async (path) => {
      const stats = await promisify<webpack.Configuration, webpack.Stats | undefined>(webpack)({
        mode: 'production',
        entry,
        output: { path },
      });
      if (stats!.hasErrors()) throw new Error(stats!.toString('errors-only'));
      return readFileSync(join(path, 'main.js'), 'utf8');
    }),

  "Babel's preset-env": afterBundling((code) => withBabel(code, '@babel/preset-env')),
  "React Native's Babel preset": afterBundling(withReactNative),
  SWC: afterBundling((code) => swc.transformSync(code, { swcrc: false }).code),
  'javascript-obfuscator': afterBundling((code) =>
    obfuscator.obfuscate(code, { seed: 1 }).getObfuscatedCode(),
  ),
};
