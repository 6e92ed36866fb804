import MiniSearch from 'minisearch';

/** Something that can be found: a section of prose, an export, or a member of one. */
export interface SearchRecord {
  title: string;
  /** The page, module or type that it is in. */
  within: string;
  /** Relative to the docs' folder. */
  url: string;
  text: string;
  /** What the table of contents says of a page. */
  topic?: string;
  kind: 'prose' | 'export' | 'member';
}

/** A record that was found, with the part of its text that matched. */
export interface Hit extends SearchRecord {
  excerpt: string;
}

const MOST_HITS = 12;
const EXCERPT = { before: 30, length: 150 };
const WEIGHTS = { prose: 1.5, export: 1.2, member: 0.5 };
/** For a record whose whole name is the query. */
const NAMED_WEIGHTS = { prose: 8, export: 8, member: 2 };

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const keyOf = (text: string): string => wordsOf(text).join('').toLowerCase();

function excerptOf(text: string, terms: string[]): string {
  const at = text.search(new RegExp(terms.join('|'), 'i'));
  const start = at > EXCERPT.before ? text.lastIndexOf(' ', at - EXCERPT.before) + 1 : 0;
  return (start > 0 ? '…' : '') + text.slice(start, start + EXCERPT.length);
}

/** A search of `records`. It ignores case and punctuation, and forgives a slip in a long word. */
export function createSearch(records: SearchRecord[]): (query: string) => Hit[] {
  const index = new MiniSearch({
    fields: ['title', 'within', 'topic', 'text'],
    tokenize: wordsOf,
    // "crowd" finds createCrowd too.
    processTerm: (word) =>
      [...new Set([word, ...word.split(/(?<=[a-z])(?=[A-Z])/)])].map((part) => part.toLowerCase()),
  });
  index.addAll(records.map((record, id) => ({ ...record, id })));

  return (query) => {
    const key = keyOf(query);
    const find = (fuzzy: number | false) =>
      index.search(query, {
        processTerm: (word) => word.toLowerCase(),
        combineWith: 'AND',
        prefix: true,
        fuzzy,
        boost: { title: 4, topic: 4 },
        boostDocument(id) {
          const { kind, title, within } = records[id];
          if (keyOf(within + title) === key) return NAMED_WEIGHTS.export;
          return (keyOf(title) === key ? NAMED_WEIGHTS : WEIGHTS)[kind];
        },
      });
    const exact = find(false);
    return (exact.length > 0 ? exact : find(0.2))
      .slice(0, MOST_HITS)
      .map(({ id, terms }) => ({ ...records[id], excerpt: excerptOf(records[id].text, terms) }));
  };
}
