import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Application,
  type Context,
  Converter,
  type DeclarationReflection,
  DefaultTheme,
  MinimalSourceFile,
  type NavigationElement,
  normalizePath,
  type ProjectReflection,
  ReflectionKind,
  type Router,
} from 'typedoc';
import { entriesOf, publicPackages, root } from '../../../tooling/workspace.ts';
import type { Addresses } from './addresses.ts';
import type { SearchRecord } from './browser/search-engine.ts';
import { type Contents, fileOf } from './contents.ts';
import { indexApi, indexProse } from './search-index.ts';
import { dressPage, type Site } from './theme.ts';

const site = join(root, 'apps/site');
const TITLE = /^# (.+)\n/;
const FAILED = 'The docs have the problems listed above.';

/** Leaves only the modules in typedoc's tree, by their short names. */
class ModulesOnlyTheme extends DefaultTheme {
  override buildNavigation(project: ProjectReflection): NavigationElement[] {
    const modules = (element: NavigationElement): NavigationElement[] =>
      element.kind === ReflectionKind.Module ? [element] : (element.children ?? []).flatMap(modules);
    return super
      .buildNavigation(project)
      .flatMap(modules)
      .map((module) => ({ ...module, text: module.text.replace('@tickwork/', '') }))
      .sort((a, b) => (a.text < b.text ? -1 : 1));
  }
}

/**
 * Writes the guides and the reference as one searchable typedoc site.
 *
 * @throws On any warning, such as an undocumented export or a broken link.
 */
export async function buildDocs(out: string, contents: Contents, addresses: Addresses): Promise<Site> {
  const app = await startTypedoc(contents);
  const project = await app.convert();
  if (!project) throw new Error(FAILED);
  app.validate(project);
  // The site lists the guides itself, in their groups.
  project.groups = project.groups?.filter(({ title }) => title !== 'Documents');

  const whole: Site = { ...addresses, contents, urls: new Map() };
  const records: SearchRecord[] = [];
  const listed = [...contents.guides.flatMap(({ pages }) => pages), ...contents.packages];
  const topicAt = (url: string): string | undefined =>
    listed.find(({ file }) => whole.urls.get(file) === url)?.summary;
  app.renderer.on('beginRender', () => {
    const router = app.renderer.router as Router;
    whole.urls = findPages(project, router);
    records.push(...indexApi(project, router));
  });
  app.renderer.on('endPage', (page) => {
    page.contents = dressPage(page.contents ?? '', `docs/${page.url}`, whole);
    if (page.isReflectionEvent() && page.model.kindOf([ReflectionKind.Document, ReflectionKind.Module]))
      records.push(...indexProse(page.model.name, page.url, page.contents, topicAt(`docs/${page.url}`)));
  });
  await app.generateDocs(project, out);
  if (app.logger.hasErrors() || app.logger.hasWarnings()) throw new Error(FAILED);
  writeFileSync(join(out, 'assets/search.json'), JSON.stringify(records));
  return whole;
}

/** The address in the site of each Markdown file's page. */
function findPages(project: ProjectReflection, router: Router): Map<string, string> {
  const urls = new Map([['README.md', 'docs/index.html']]);
  for (const page of project.getReflectionsByKind(ReflectionKind.Document | ReflectionKind.Module)) {
    const path = project.files.getReflectionPath(page);
    if (path?.endsWith('.md')) urls.set(fileOf(path), `docs/${router.getFullUrl(page)}`);
  }
  return urls;
}

async function startTypedoc({ guides, demos, others }: Contents): Promise<Application> {
  const documents = [...guides.flatMap(({ pages }) => pages), ...demos, ...others];
  const app = await Application.bootstrap({
    name: 'Tickwork',
    entryPoints: publicPackages().flatMap(({ dir }) =>
      entriesOf(dir).map(({ source }) => normalizePath(source)),
    ),
    tsconfig: join(site, 'reference.tsconfig.json'),
    readme: join(root, 'README.md'),
    projectDocuments: documents.map(({ file }) => normalizePath(join(root, file))),
    customCss: join(site, 'src/docs.css'),
    favicon: join(site, 'static/icon.svg'),
    highlightLanguages: ['ts', 'tsx', 'js', 'json', 'json5', 'sh', 'csv', 'html'],
    // Git is off so that the build needs no remote.
    disableGit: true,
    disableSources: true,
    // Otherwise `{@includeCode}` inside `@example` is printed as text.
    jsDocCompatibility: { exampleTag: false },
    excludeExternals: true,
    excludePrivate: true,
    sort: ['source-order'],
    groupOrder: ['Modules', 'Functions', '*'],
    navigation: { includeGroups: true, includeFolders: false },
    theme: 'tickwork',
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
  app.renderer.defineTheme('tickwork', ModulesOnlyTheme);
  return app;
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
