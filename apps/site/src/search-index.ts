// What the docs' search looks through. Typedoc's own knows no sections, no package's README and no punctuation in a query.
import { HTMLElement, parse } from 'node-html-parser';
import { Comment, type ProjectReflection, type Reflection, ReflectionKind, type Router } from 'typedoc';
import type { SearchRecord } from './browser/search-engine.ts';

const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A record for the opening of a rendered guide or README, and one for each of its sections. */
export function indexProse(title: string, url: string, html: string, topic?: string): SearchRecord[] {
  // By default the parser keeps what is in a `pre` as raw HTML.
  const prose = parse(html, { blockTextElements: { script: false } }).querySelector(
    '.col-content .tsd-typography',
  );
  for (const control of prose?.querySelectorAll('button, .live-bar, h1') ?? []) control.remove();
  const records: SearchRecord[] = [{ title, topic, within: '', url, text: '', kind: 'prose' }];
  for (const node of prose?.childNodes ?? []) {
    if (node instanceof HTMLElement && /^H[23]$/.test(node.tagName)) {
      records.push({
        title: squeeze(node.text),
        within: title,
        url: `${url}#${node.id}`,
        text: '',
        kind: 'prose',
      });
    } else records[records.length - 1].text += ` ${node.text}`;
  }
  return records.map((record) => ({ ...record, text: squeeze(record.text) }));
}

function summaryOf(reflection: Reflection): string {
  const comment =
    reflection.comment ?? (reflection.isDeclaration() ? reflection.signatures?.[0].comment : undefined);
  const parts = comment?.summary.map((part) => ({ kind: 'text' as const, text: part.text }));
  return squeeze(Comment.combineDisplayParts(parts).replaceAll('`', ''));
}

/** A record for each export, and for each member of one. */
export function indexApi(project: ProjectReflection, router: Router): SearchRecord[] {
  const record = (reflection: Reflection, kind: SearchRecord['kind']): SearchRecord => ({
    title: reflection.name,
    within: reflection.parent?.name ?? '',
    url: router.getFullUrl(reflection),
    text: summaryOf(reflection),
    kind,
  });
  return project
    .getChildrenByKind(ReflectionKind.Module)
    .flatMap((module) => module.children ?? [])
    .filter((exported) => !exported.isReference())
    .flatMap((exported) => [
      record(exported, 'export'),
      ...(exported.children ?? [])
        .filter((member) => router.hasUrl(member) && !member.kindOf(ReflectionKind.Constructor))
        .map((member) => record(member, 'member')),
    ]);
}
