import { type Source, setSource } from '../../content/sources';
import { plain } from '../cells/text';
import { type Findings, quote } from '../problems';

/** A name as one cell spells it. */
export interface Mention {
  name: string;
  source: Source;
}

/** What a line holds, and the cell that says whose it is. */
export interface OwnedRow<Row> {
  owner: Mention;
  row: Row;
}

/**
 * Sorts rows by NPC. Spreadsheets capitalise names and phones add full stops, so spellings that differ only in that way are
 * one NPC, under the commonest.
 */
export function groupByNpc<Row>(rows: OwnedRow<Row>[], findings: Findings): Record<string, Row[]> {
  const groups = new Map<string, OwnedRow<Row>[]>();
  for (const owned of rows) {
    const key = plain(owned.owner.name).replace(/\.$/, '');
    if (!groups.get(key)?.push(owned)) groups.set(key, [owned]);
  }
  return Object.fromEntries(
    [...groups.values()].map((group) => {
      const mentions = [...new Set(group.map(({ owner }) => owner))];
      const usual = commonest(mentions);
      for (const { name, source } of mentions)
        if (name !== usual.name)
          findings.warn(
            source,
            `${quote(name)} is read as ${quote(usual.name)}, as on line ${usual.source.line}.`,
          );
      const schedule = group.map(({ row }) => row);
      setSource(schedule, usual.source);
      return [usual.name, schedule];
    }),
  );
}

function commonest(mentions: Mention[]): Mention {
  const counts = new Map<string, number>();
  for (const { name } of mentions) counts.set(name, (counts.get(name) ?? 0) + 1);
  const count = ({ name }: Mention): number => counts.get(name) ?? 0;
  return mentions.reduce((best, mention) => (count(mention) > count(best) ? mention : best));
}
