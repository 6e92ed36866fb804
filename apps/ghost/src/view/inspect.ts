import {
  createChanging,
  createLog,
  createStateDiagram,
  createTable,
  createToggle,
  element,
  type Inspector,
  palette,
  type Stage,
} from '@tickwork/demo-kit';
import { roomAt } from '../sim/house';
import type { GhostSnapshot, KindInfo, SightRay } from '../sim/protocol';
import type { Source } from './frame';
import type { Layer } from './scene';
import { MARKS, showSenses } from './senses-view';

const STATE_COLORS = {
  wander: palette.green,
  search: palette.yellow,
  chase: palette.orange,
  attack: palette.red,
  door: palette.water,
};

const sightOf = ({ result, hit }: SightRay): string =>
  hit ? `blocked by ${hit.by}` : result.replaceAll('-', ' ');

function doingOf({ attack, door, target, movement, speed }: GhostSnapshot): string {
  if (attack) return `${attack.kind}, ${Math.round(attack.progress * 100)}% through`;
  if (door) return `opens ${door.id} in ${door.wait.toFixed(1)} s`;
  if (movement === 'still') return 'still';
  return `to ${movement === 'player' ? `player ${target}` : 'a waypoint'}, ${speed.toFixed(1)} m/s`;
}

/** Fills the inspector with the ghost's mind, and draws its senses in the house while the panel is open. */
export function inspect(link: Source, kinds: readonly KindInfo[], inspector: Inspector, stage: Stage): Layer {
  const ghost = (): GhostSnapshot => link.now.ghost;
  const machine = () => ({ current: ghost().state, previous: ghost().previousState ?? undefined });
  inspector.add(
    'State machine',
    'One small class for each state.',
    createChanging(
      () => ghost().kind,
      (kind) =>
        kinds
          .filter(({ id }) => id === kind)
          .map(({ outline }) => createStateDiagram(outline, machine, STATE_COLORS)),
    ),
    createTable(['In state', 'Doing'], () => [[`${ghost().timeInState.toFixed(1)} s`, doingOf(ghost())]]),
  );

  let drawn = true;
  const key = Object.entries(MARKS).map(([name, color]) => {
    const label = element('span', {}, name);
    label.style.borderColor = color;
    return label;
  });
  inspector.add(
    'Senses',
    'They give the ghost away, so they show only while the inspector is open.',
    createToggle(
      'Draw the cone, rays and path',
      () => drawn,
      (on) => {
        drawn = on;
      },
    ),
    { element: element('p', { className: 'key' }, ...key) },
    createTable(['Player', 'Sight', 'Awareness'], () =>
      ghost().rays.map((ray) => [
        ray.player,
        sightOf(ray),
        `${Math.round(ray.awareness * 100)}%${ray.sensed ? ', sensed' : ''}`,
      ]),
    ),
  );
  inspector.add(
    'Last known positions',
    'Where it searches once it loses someone.',
    createTable(['Player', 'Room', 'Age'], () =>
      ghost().memories.map(({ player, position, age }) => [
        player,
        roomAt(position)?.name ?? '',
        `${age.toFixed(1)} s`,
      ]),
    ),
  );
  const log = createLog();
  inspector.add('Changes of state', 'Each with its reason.', log);

  const drawSenses = showSenses(stage.scene);
  return {
    hear(event) {
      if (event.type === 'stateChanged') log.add(`${event.from} → ${event.to}`, event.reason);
    },
    draw: ({ now }) => drawSenses(drawn && inspector.open && now.phase === 'playing' ? now.ghost : undefined),
  };
}
