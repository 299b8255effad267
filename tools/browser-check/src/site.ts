import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inTemporaryDirectory, writeFiles } from '@ordo-ecs/workspace';
import { build } from 'esbuild';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { preview } from 'vite';

/** Serves a folder on a free local port while `use` runs. */
export async function withServer<T>(
  directory: string,
  headers: Record<string, string>,
  use: (url: string) => Promise<T>,
): Promise<T> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: directory },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  try {
    return await use(server.resolvedUrls!.local[0]);
  } finally {
    await server.close();
  }
}

/** The text of each script in `pages`, by name, bundled and minified as an application would be. */
async function bundlePages(): Promise<Record<string, string>> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('pages/*.ts', import.meta.url))],
    outdir: 'pages',
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

let bundles: Record<string, string> | undefined;

/** Opens a page that runs `pages/<script>.ts`. */
export function withPage<T>(
  browser: Browser,
  script: string,
  headers: Record<string, string>,
  use: (page: Page) => Promise<T>,
  device: BrowserContextOptions = {},
): Promise<T> {
  return inTemporaryDirectory(async (outdir) => {
    writeFiles(outdir, (bundles ??= await bundlePages()));
    writeFiles(outdir, { 'index.html': `<!doctype html><script type="module" src="${script}.js"></script>` });
    return withServer(outdir, headers, async (url) => {
      const page = await browser.newPage(device);
      const errors: Error[] = [];
      // Firefox reports what a policy has blocked as an error of the page.
      page.on('pageerror', (error) => /^Content-Security-Policy/.test(error.message) || errors.push(error));
      try {
        await page.goto(url);
        if (errors.length > 0) throw errors[0];
        return await use(page);
      } finally {
        await page.close();
      }
    });
  });
}
