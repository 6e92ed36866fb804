import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Application,
  type Context,
  Converter,
  type DeclarationReflection,
  MinimalSourceFile,
  normalizePath,
  ReflectionKind,
} from 'typedoc';
import { entriesOf, filesIn, publicPackages, root } from '../../../tooling/workspace.ts';

/** A page of the docs. Its address is relative to the site. */
export interface Page {
  title: string;
  url: string;
}

/** The pages that the landing page links to. */
export interface DocsIndex {
  guides: Page[];
  modules: Page[];
}

const site = join(root, 'apps/site');
const TITLE = /^# (.+)\n/;

/**
 * Writes the guides and the reference as one searchable typedoc site.
 *
 * @throws On any warning, such as an undocumented export or a broken link.
 */
export async function buildDocs(out: string): Promise<DocsIndex> {
  const app = await Application.bootstrap({
    name: 'Tickwork',
    entryPoints: publicPackages().flatMap(({ dir }) =>
      entriesOf(dir).map(({ source }) => normalizePath(source)),
    ),
    tsconfig: join(site, 'reference.tsconfig.json'),
    readme: join(root, 'README.md'),
    projectDocuments: filesIn(join(root, 'docs'), /\.md$/).map(normalizePath),
    customCss: join(site, 'src/docs.css'),
    favicon: join(site, 'static/icon.svg'),
    highlightLanguages: ['ts', 'tsx', 'js', 'json', 'json5', 'sh', 'csv', 'html'],
    // Git is off so that the build needs no remote.
    disableGit: true,
    disableSources: true,
    // Otherwise `{@includeCode}` inside `@example` is printed as text.
    jsDocCompatibility: { exampleTag: false },
    searchInComments: true,
    searchInDocuments: true,
    excludeExternals: true,
    excludePrivate: true,
    sort: ['documents-first', 'source-order'],
    groupOrder: ['Documents', 'Modules', 'Functions', '*'],
    navigation: { includeGroups: true, includeFolders: false },
    hideGenerator: true,
    logLevel: 'Warn',
    validation: {
      notDocumented: true,
      notExported: true,
      invalidLink: true,
      invalidPath: true,
      rewrittenLink: true,
    },
    // By default only the package that runs typedoc is checked, and that is the site.
    packagesRequiringDocumentation: publicPackages().map(({ manifest }) => manifest.name),
    requiredToBeDocumented: [
      'Variable',
      'Function',
      'Class',
      'Interface',
      'Property',
      'Method',
      'Accessor',
      'TypeAlias',
    ],
  });
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) =>
    describeModule(context, reflection),
  );
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_context, guide) => {
    const [heading] = guide.content;
    guide.name = heading?.text.match(TITLE)?.[1] ?? guide.name;
  });
  // Typedoc's own options take only absolute addresses, which would tie the site to one path.
  app.renderer.on('endPage', (page) => {
    const home = `${'../'.repeat(page.url.split('/').length)}index.html`;
    page.contents = page.contents?.replace('<div id="tsd-toolbar-links">', `$&<a href="${home}">Demos</a>`);
  });

  const project = await app.convert();
  if (project) {
    app.validate(project);
    let index: DocsIndex | undefined;
    app.renderer.on('endRender', () => {
      const pages = (kind: ReflectionKind): Page[] =>
        project
          .getReflectionsByKind(kind)
          .map((page) => ({ title: page.name, url: `docs/${app.renderer.router?.getFullUrl(page)}` }));
      index = { guides: pages(ReflectionKind.Document), modules: pages(ReflectionKind.Module) };
    });
    await app.generateDocs(project, out);
    if (index && !app.logger.hasErrors() && !app.logger.hasWarnings()) return index;
  }
  throw new Error('The docs have the problems listed above.');
}

/** Names a module as users import it, and makes its package's README its front page. */
function describeModule({ converter, project }: Context, module: DeclarationReflection): void {
  if (module.kind !== ReflectionKind.Module) return;
  const file = project.getSymbolIdFromReflection(module)?.fileName;
  for (const { dir } of publicPackages()) {
    const entry = entriesOf(dir).find(({ source }) => normalizePath(source) === file);
    if (!entry) continue;
    module.name = entry.specifier;
    if (entry.name !== 'index') return;
    const path = normalizePath(join(dir, 'README.md'));
    module.readme = converter.parseRawComment(
      new MinimalSourceFile(readFileSync(path, 'utf8').replace(TITLE, ''), path),
      project.files,
    ).content;
    project.files.registerReflection(path, module);
  }
}
