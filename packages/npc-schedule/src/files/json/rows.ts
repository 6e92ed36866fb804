// Rewrites content in place, so that JSON allows the same spellings and slips as a sheet.
import { sourceOf } from '../../content/sources';
import { isNames, isRecord } from '../../content/values';
import type { Field, FieldReader } from '../cells/field';
import { tidy } from '../cells/text';
import { type Findings, Refusal } from '../problems';
import { isRemark } from '../sheet/headings';

type Data = Record<string, unknown>;

const OCCASION = ['days', 'seasons', 'dates', 'years', 'when'] as const;
const recordsIn = (list: unknown): Data[] =>
  Array.isArray(list) || isRecord(list) ? Object.values(list).filter(isRecord) : [];

/** Drops the empty fields of what is not a row, and the stray spaces of the names that it refers to. */
export function tidyContent(data: Data): void {
  const npcs = recordsIn(data.npcs);
  for (const thing of [data, ...npcs, ...recordsIn(data.places), ...recordsIn(data.doors)]) {
    for (const field of OPTIONAL) if (thing[field] === null) delete thing[field];
  }
  for (const npc of npcs) if ('home' in npc) npc.home = tidyName(npc.home, data.places);
  if (isNames(data.scenes)) tidyScenes(data.scenes, [...recordsIn(data.places), ...recordsIn(data.doors)]);
}

/** Matches scenes and their mentions that differ only by stray spaces, on either side. */
function tidyScenes(scenes: string[], things: Data[]): void {
  const known = new Set(scenes);
  const byTidyName = new Map(scenes.map((scene) => [tidy(scene), scene]));
  for (const thing of things) {
    for (const field of 'position' in thing ? ['scene'] : ['from', 'to']) {
      const name = thing[field];
      if (typeof name === 'string' && !known.has(name)) thing[field] = byTidyName.get(tidy(name)) ?? name;
    }
  }
}

const OPTIONAL =
  'calendar minutesPerSecond doors facts npcs plans festivals seed dayStarts speed keys schedule ownFacts facing offstage capacity spots id fromAt toAt oneWay cost key'.split(
    ' ',
  );

/** A name that is defined as it stands is left alone. */
function tidyName(name: unknown, defined: unknown): unknown {
  if (Array.isArray(name))
    return name.map((each) => (typeof each === 'string' ? tidyName(each, defined) : each));
  return typeof name !== 'string' || (isRecord(defined) && Object.hasOwn(defined, name)) ? name : tidy(name);
}

/** Respells every row, plan and festival. */
export function respellContent(data: Data, readField: FieldReader, findings: Findings): void {
  const respell = (thing: Data, fields: readonly Field[], where: readonly string[] = fields): void => {
    for (const [i, field] of fields.entries()) {
      const name = where[i];
      const text = textOf(thing[name], field === 'days' || field === 'seasons');
      const value = text === undefined ? thing[name] : readField(field, tidy(text));
      if (value instanceof Refusal)
        findings.error(sourceOf(thing, name) ?? findings.at(1, 1), value.message, value.kind);
      else if (value === undefined) delete thing[name];
      else thing[name] = value as unknown;
    }
  };
  const tidyFields = (thing: Data): void => {
    for (const [field, value] of Object.entries(thing)) {
      if (value === null || isRemark(field) || /^[_$](notes?|comments?)$/.test(field)) delete thing[field];
      else if (field === 'go') thing.go = tidyName(value, data.places);
      else if (typeof value === 'string' && /^(do|name|use)$/.test(field))
        thing[field] = value.replace(/\u00a0/g, ' ').trim();
    }
    if (typeof thing.do === 'string' && /^n\/a$/i.test(thing.do)) delete thing.do;
  };

  const npcs = recordsIn(data.npcs);
  const plans = [
    ...recordsIn(data.plans),
    ...npcs.flatMap((npc) => (Array.isArray(npc.plans) ? recordsIn(npc.plans) : [])),
  ];
  const rows = [...npcs.map(({ schedule }) => schedule), ...plans.map((plan) => plan.rows)].flatMap(
    recordsIn,
  );
  for (const thing of [...plans, ...rows, ...recordsIn(data.festivals)]) tidyFields(thing);
  for (const plan of plans)
    respell(plan, [...OCCASION, ...(typeof plan.chance === 'string' ? (['chance'] as const) : [])]);
  for (const row of rows)
    respell(row, [
      'at',
      'by',
      'until',
      ...OCCASION,
      ...(typeof row.roam === 'string' ? (['roam'] as const) : []),
    ]);
  respell(data, ['at'], ['dayStarts']);
}

function textOf(value: unknown, isList: boolean): string | undefined {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  // An empty list means no day at all, which is for the lint to report.
  return isList && Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string')
    ? value.join(', ')
    : undefined;
}
