// Holds every built entry's public API to its report in the package's api/ folder, so that no change to it goes unseen.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { entriesOf, publicPackages } from '../workspace.ts';
import { report } from './report.ts';

const write = process.argv.includes('--write');
const scratch = mkdtempSync(join(tmpdir(), 'tickwork-api-'));
const silent = { logLevel: ExtractorLogLevel.None };

function configOf(dir: string, name: string, types: string): ExtractorConfig {
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(dir, 'package.json'),
    configObject: {
      projectFolder: dir,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'nodenext', strict: true, skipLibCheck: true, types: [] },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: join(dir, 'api'),
        reportTempFolder: scratch,
        // A further entry's types may name the main entry's without exporting them again.
        includeForgottenExports: true,
      },
      // Typedoc checks the comments, and has tags of its own.
      messages: {
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
}

const entries = publicPackages().flatMap(({ dir }) => {
  mkdirSync(join(dir, 'api'), { recursive: true });
  return entriesOf(dir).map(({ name, specifier }) => {
    const types = join(dir, 'dist', `${name}.d.ts`);
    return { specifier, types, config: configOf(dir, name, types) };
  });
});

try {
  const compilerState = CompilerState.create(entries[0].config, {
    additionalEntryPoints: entries.map(({ types }) => types),
  });
  const problems = entries.flatMap(({ specifier, config }) => {
    const { succeeded } = Extractor.invoke(config, {
      compilerState,
      localBuild: write,
      printApiReportDiff: !write,
      messageCallback(message) {
        message.handled = message.logLevel === ExtractorLogLevel.Info;
      },
    });
    return succeeded
      ? []
      : `The API of ${specifier} differs from its report. If no released use breaks, run npm run check:api -- --write.`;
  });
  report('API reports', problems);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
