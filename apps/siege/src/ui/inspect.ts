import {
  createGraph,
  createLog,
  createSelect,
  createTable,
  type Inspector,
  palette,
} from '@tickwork/demo-kit';
import { MARCHER_KINDS, type Size } from '../sim/settings';
import type { Sim } from '../sim/sim';

const MESHES = { 'Goblins and wolves': 'small', Ogres: 'large', None: undefined } as const;
type MeshLabel = keyof typeof MESHES;
const MOST_STUCK_LISTED = 5;

/** What the inspector adds to the game. */
export interface Inspection {
  /** Runs a step of the sim, and graphs it. */
  measure(step: () => void): void;
  /** The size whose mesh is to be drawn. */
  shownMesh(): Size | undefined;
}

function addMarchers(sim: Sim, inspector: Inspector): void {
  const counts = (): (string | number)[][] => {
    const rows = { ogre: [0, 0, 0], wolf: [0, 0, 0], goblin: [0, 0, 0] };
    sim.marchers.forEach(({ kind, agent }) => {
      rows[kind][0]++;
      if (agent?.status === 'blocked') rows[kind][1]++;
      if (agent?.stuck) rows[kind][2]++;
    });
    return MARCHER_KINDS.map((kind) => [kind, ...rows[kind]]);
  };
  const stuck = (): string[][] => {
    const rows: string[][] = [];
    sim.marchers.forEach(({ id, kind, agent }) => {
      if (!agent?.stuck || rows.length === MOST_STUCK_LISTED) return;
      rows.push([`${kind} #${id}`, `${Math.round(agent.position.x)}, ${Math.round(agent.position.z)}`]);
    });
    return rows.length > 0 ? rows : [['nobody', '']];
  };
  inspector.add(
    'Marchers',
    'One who gets nowhere in a jam is stuck, and glows blue.',
    createTable(['Kind', 'Afield', 'At a gate', 'Stuck'], counts),
    createTable(['Stuck, oldest first', 'At'], stuck),
  );
}

/** Fills the inspector. */
export function inspect(sim: Sim, inspector: Inspector): Inspection {
  let label: MeshLabel = 'Goblins and wolves';
  const edits = createLog();
  const polygons = (): string =>
    `${sim.meshes.small.report.polygons} + ${sim.meshes.large.report.polygons} polygons`;
  let [editBegan, hasEdited] = [0, false];
  sim.events.on('editing', () => {
    editBegan = performance.now();
  });
  sim.events.on('edited', ({ what }) => {
    edits.add(what, `${(performance.now() - editBegan).toFixed(1)} ms, ${polygons()}`);
    hasEdited = true;
  });
  const choose = (chosen: MeshLabel): void => {
    label = chosen;
  };
  inspector.add(
    'Meshes',
    'One editor cuts a mesh for each size. The last change is lit.',
    createSelect('Draw', Object.keys(MESHES) as MeshLabel[], () => label, choose),
    edits,
  );

  const times = createGraph('Time of each step', 'ms', { step: palette.green, 'with an edit': palette.gold });
  const searches = createGraph('Searches in each step', 'routes', { searched: palette.water });
  inspector.add('Steps', 'The time and the searches of each.', times, searches);
  addMarchers(sim, inspector);

  const pools = (): (string | number)[][] =>
    (['marchers', 'shots'] as const).map((name) => [name, sim[name].active, sim[name].free, sim[name].made]);
  inspector.add(
    'Pools',
    'Later waves reuse the earlier ones.',
    createTable(['Pool', 'Live', 'Free', 'Made'], pools),
  );

  return {
    measure(step) {
      const [began, searched] = [performance.now(), sim.searchCount];
      hasEdited = false;
      step();
      times.add(hasEdited ? 'with an edit' : 'step', performance.now() - began);
      searches.add('searched', Math.max(sim.searchCount - searched, 0));
    },
    shownMesh: () => (inspector.open ? MESHES[label] : undefined),
  };
}
