import { element, type Hud, setText } from '@tickwork/demo-kit';
import { MACHINES } from '../../sim/house';
import { type GameEvent, PLAYER_IDS, type PlayerId } from '../../sim/protocol';
import { PLAYER } from '../../sim/settings';
import { SECOND_HINT } from '../controls/bindings';
import { dreadOf, type Source } from '../frame';
import { MACHINE_COLOR } from '../house/machines';
import { PLAYER_COLORS } from '../players';
import type { Layer } from '../scene';

/** The goal, in a sentence. */
export const GOAL = `Wreck the ${MACHINES.length} green machines before the ghost takes your sanity.`;

function createBar(label: string, color: string): { element: HTMLElement; set(share: number): void } {
  const bar = element('span', { className: 'bar', role: 'meter', ariaLabel: label });
  bar.style.color = color;
  return {
    element: bar,
    set(share) {
      const percent = String(Math.round(share * 100));
      if (bar.ariaValueNow === percent) return;
      bar.ariaValueNow = percent;
      bar.style.setProperty('--share', `${percent}%`);
    },
  };
}

function nameOf(id: PlayerId, { now: { players }, me }: Source): string {
  if (me === undefined ? players.length === 1 : id === me) return 'you';
  return players.find((player) => player.id === id)?.name ?? `player ${id}`;
}

function newsOf(event: GameEvent, link: Source, names: ReadonlyMap<PlayerId, string>): string | undefined {
  const { now, me = 1 } = link;
  switch (event.type) {
    case 'joined':
    case 'left': {
      const name =
        now.players.find(({ id }) => id === event.player)?.name ??
        names.get(event.player) ??
        `Player ${event.player}`;
      return event.player === me ? undefined : `${name} ${event.type}`;
    }
    case 'escaped':
      return now.players.some(({ id, sanity }) => id === event.player && sanity > 0) &&
        now.phase === 'playing'
        ? `It has lost ${nameOf(event.player, link)}`
        : undefined;
    case 'draggedOut':
      return `It found ${nameOf(event.player, link)}!`;
    case 'died':
      return `It has taken ${nameOf(event.player, link)}`;
    case 'machineDestroyed':
      return `The ${MACHINES.find(({ id }) => id === event.machine)?.name} is wrecked`;
    default:
      return undefined;
  }
}

function warningOf(link: Source): string {
  const { now, me } = link;
  const prey = now.phase === 'playing' && now.players.find(({ hunted }) => hunted);
  if (!prey) return '';
  const name = nameOf(prey.id, link);
  if (me !== undefined && prey.id !== me) return `It is hunting ${name}`;
  // It need not have seen them: the Widow feels her prey through walls.
  if (prey.activity === 'hiding') return `It knows where ${name} hid! Get out`;
  return prey.activity === 'pinned'
    ? `It has ${name} by the throat`
    : `It is hunting ${name}! Get away, or hide`;
}

/** Shows sanity and the machines, tells of a chase, and darkens the screen's edges as sanity falls. */
export function showStatus(link: Source, hud: Hud, overlay: HTMLElement): Layer {
  const row = (label: Element, bars: Element[], figure: Element): HTMLElement =>
    element('div', { className: 'gauge' }, label, element('span', {}, ...bars), figure);
  const seats = PLAYER_IDS.map((id) => {
    const [label, bar, figure] = [
      element('small'),
      createBar(`Player ${id}'s sanity`, PLAYER_COLORS[id]),
      element('b'),
    ];
    return { id, label, bar, figure, row: row(label, [bar.element], figure) };
  });
  const machines = MACHINES.map(({ name }) => createBar(name, MACHINE_COLOR));
  const running = element('b');
  const secondHint = element('p', { className: 'second-hint caption' }, `P2: ${SECOND_HINT}`);
  hud.append(
    ...seats.map((seat) => seat.row),
    row(
      element('small', {}, 'Machines'),
      machines.map((bar) => bar.element),
      running,
    ),
    secondHint,
  );
  // One who has left is no longer in the snapshot.
  const names = new Map<PlayerId, string>();
  const vignette = element('div', { className: 'vignette' });
  const warning = element('p', { className: 'warning', role: 'alert' });
  overlay.querySelector('canvas')?.after(vignette);
  overlay.append(warning);

  return {
    hear(event) {
      const news = newsOf(event, link, names);
      if (news) hud.announce(news);
      if (event.type === 'hurt' && event.player === (link.me ?? event.player))
        vignette.animate({ backgroundColor: ['#c0102866', '#c0102800'] }, 600);
    },
    draw(frame) {
      const { now, watched, me } = frame;
      for (const { id, label, bar, figure, row } of seats) {
        const player = now.players.find((each) => each.id === id);
        row.hidden = !player;
        if (!player) continue;
        if (player.name) names.set(id, player.name);
        setText(label, player.name ?? (now.players.length > 1 ? `P${id} sanity` : 'Sanity'));
        setText(figure, String(Math.ceil(player.sanity)));
        bar.set(player.sanity / PLAYER.sanity);
      }
      for (const [index, bar] of machines.entries()) bar.set(now.machines[index].health);
      setText(running, String(now.machines.filter(({ health }) => health > 0).length));
      secondHint.hidden = me !== undefined || now.players.length < 2;
      setText(warning, warningOf(frame));
      const sanity =
        now.phase === 'won' ? 1 : Math.min(1, ...watched.map((player) => player.sanity / PLAYER.sanity));
      vignette.style.setProperty('--madness', (1 - sanity).toFixed(2));
      vignette.style.setProperty('--dread', dreadOf(frame).toFixed(1));
      vignette.classList.toggle('hunted', now.phase === 'playing' && watched.some(({ hunted }) => hunted));
    },
  };
}
