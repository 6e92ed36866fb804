// One NPC's day: the timeline, and why it is where it is.
import type { NpcWorld, PlanRow, Stint } from '@tickwork/npc-schedule';
import { h } from 'preact';
import type { Sheet } from '../ui/sheet';

const MOST_STINTS = 48;

const nameOf = ({ at, by, go }: Pick<PlanRow, 'at' | 'by' | 'go'>): string =>
  `${by === undefined ? at : `by ${by}`} ${[go].flat().join(' or ')}`;

/** A day's start splits a stint in two. */
function joinAlike(stints: Stint[]): Stint[] {
  const joined: Stint[] = [];
  for (const stint of stints) {
    const last = joined.at(-1);
    if (last && last.place === stint.place && last.activity === stint.activity) last.until = stint.until;
    else joined.push({ ...stint });
  }
  return joined;
}

function drawTimeline(sheet: Sheet, world: NpcWorld, npc: string, color: string): void {
  const { minutes, calendar } = world.clock;
  const stints = joinAlike(world.timeline(npc)).slice(0, MOST_STINTS);
  const isLit = ({ from, until }: { from: number; until: number }): string =>
    from <= minutes && minutes < until ? 'lit' : '';
  const start = stints[0]?.from ?? 0;
  const needle = h('i', { style: { left: `${((minutes - start) / calendar.minutesPerDay) * 100}%` } });
  const bar = stints.map((stint) =>
    h('span', { class: isLit(stint), title: stint.place, style: { flexGrow: stint.until - stint.from } }),
  );
  const rows = stints.map((stint) => {
    const { from, place = 'offstage', activity, index, errand } = stint;
    const doing = activity ?? (index === undefined && errand === undefined ? 'at home' : '');
    return h(
      'li',
      { class: isLit(stint) },
      [calendar.formatTime(from), place, doing].map((text) => h('span', null, text)),
    );
  });
  sheet.add(
    'day',
    h(
      'div',
      { style: { '--lit': color } },
      h('div', { class: 'day', 'aria-hidden': true }, bar, needle),
      h('ol', { class: 'stints', 'aria-label': `The day of ${npc}` }, rows),
    ),
  );
}

export function drawDay(sheet: Sheet, world: NpcWorld, npc: string, color: string): void {
  const { summary, status, blockedBy, inForce, others, plans } = world.explain(npc);
  drawTimeline(sheet, world, npc, color);
  const cause =
    status === 'blocked' && blockedBy.length === 0
      ? ' No lock is the cause: look for a closed gate or an obstacle.'
      : '';
  const row = inForce ? ` That row is "${nameOf(inForce.written ?? inForce.row)}".` : '';
  sheet.text(summary + row + cause, status === 'blocked' || blockedBy.length > 0 ? 'why problem' : 'why');
  if (plans)
    sheet.fold('How the plan was chosen', (inner) =>
      inner.table(
        ['Plan', 'Outcome'],
        plans.map(({ name, reason }) => [name, reason]),
      ),
    );
  sheet.fold('How each row stands', (inner) => {
    const rows = [...(inForce ? [inForce] : []), ...others].sort((a, b) => a.index - b.index);
    inner.table(
      ['Row', 'Verdict'],
      rows.map(({ index, row, written = row, reason }) => [`${index + 1}. ${nameOf(written)}`, reason]),
    );
  });
}
