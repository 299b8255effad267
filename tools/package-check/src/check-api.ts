import { join, relative } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { readLibraries, report, type Library } from '@ordo-ecs/workspace';

const update = process.argv.includes('--update');
const silent = { default: { logLevel: ExtractorLogLevel.None } };

/** Each entry point has a report, but for `./internal`, which promises nothing. */
function extractAll({ folder, directory, manifest, entryPoints }: Library): string[] {
  return [...entryPoints].flatMap(([specifier, source]) => {
    const subpath = specifier.slice(manifest.name.length);
    if (subpath === '/internal') return [];
    const types = relative(directory, source).replace(/^src(.*)\.ts$/, 'dist$1.d.ts');
    return extract(directory, types, folder + subpath.replaceAll('/', '-'));
  });
}

function extract(directory: string, types: string, name: string): string[] {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(directory, 'package.json'),
    configObject: {
      projectFolder: directory,
      mainEntryPointFilePath: join(directory, types),
      compiler: { tsconfigFilePath: join(directory, 'tsconfig.json') },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: directory,
        reportTempFolder: join(directory, 'temp'),
        // A type that a signature uses is part of the API even when it is not exported.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: silent,
        tsdocMessageReporting: silent,
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: update,
    printApiReportDiff: !update,
    messageCallback(message) {
      if (message.logLevel === ExtractorLogLevel.Info) message.handled = true;
    },
  });
  return succeeded ? [] : [`${name}.api.md is not current. Run \`pnpm api\` and commit the result.`];
}

report(readLibraries().flatMap(extractAll), 'The API reports are current.');
