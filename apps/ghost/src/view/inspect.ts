import { element, palette, type Stage } from '@tickwork/demo-kit';
import type { Devtools } from '@tickwork/devtools';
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

/**
 * Fills the inspector with the ghost's mind, and draws its senses in the house while the panel is open. Online there is only a
 * snapshot of that mind, so these are sections of the game's own, and not watches.
 */
export function inspect(
  link: Source,
  kinds: readonly KindInfo[],
  inspector: Devtools,
  stage: Stage,
): Required<Layer> {
  const log = inspector.createLog();
  inspector.addSection(
    'State machine',
    (ui) => {
      const { ghost } = link.now;
      const outline = kinds.find(({ id }) => id === ghost.kind)?.outline;
      if (!outline || !ghost.state) return;
      ui.diagram(outline, { current: ghost.state, previous: ghost.previousState ?? undefined }, STATE_COLORS);
      ui.table(['In state', 'Doing'], [[`${ghost.timeInState.toFixed(1)} s`, doingOf(ghost)]]);
      ui.log(log);
    },
    { note: 'One small class for each state, and the reason for each change.' },
  );

  let drawn = true;
  const marks = Object.entries(MARKS).map(([name, color]) => {
    const label = element('span', {}, name);
    label.style.borderColor = color;
    return label;
  });
  const key = element('p', { className: 'key' }, ...marks);
  inspector.addSection(
    'Senses',
    (ui) => {
      ui.toggle('Draw the cone, rays and path', drawn, (on) => {
        drawn = on;
      });
      ui.element(key);
      ui.table(
        ['Player', 'Sight', 'Awareness'],
        link.now.ghost.rays.map((ray) => [
          ray.player,
          sightOf(ray),
          `${Math.round(ray.awareness * 100)}%${ray.sensed ? ', sensed' : ''}`,
        ]),
      );
    },
    { note: 'They give the ghost away, so they show only while the inspector is open.' },
  );
  inspector.addSection(
    'Last known positions',
    (ui) =>
      ui.table(
        ['Player', 'Room', 'Age'],
        link.now.ghost.memories.map(({ player, position, age }) => [
          player,
          roomAt(position)?.name,
          `${age.toFixed(1)} s`,
        ]),
      ),
    { note: 'Where it searches once it loses someone.' },
  );

  const drawSenses = showSenses(stage.scene);
  return {
    hear(event) {
      if (event.type === 'stateChanged') log.add(`${event.from} → ${event.to}`, event.reason);
    },
    draw: ({ now }) => drawSenses(drawn && inspector.open && now.phase === 'playing' ? now.ghost : undefined),
  };
}
