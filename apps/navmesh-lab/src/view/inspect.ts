import {
  createButtons,
  createChanging,
  createGraph,
  createSelect,
  createSlider,
  createTable,
  createToggle,
  type Graph,
  type Inspector,
  palette,
  type Widget,
} from '@tickwork/demo-kit';
import { downloadFile } from '@tickwork/save-game/browser';
import { SLIDERS, type Tuning } from '../baking/tuning';
import { UNITS } from '../files/units';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import type { Send } from '../tape-deck';
import type { Workshop } from '../workshop';
import type { Layers } from './bench-view';

/** Fills the inspector, and returns the graph of step times. */
export function inspect(
  inspector: Inspector,
  workshop: Workshop,
  send: Send,
  layers: Layers,
  pickFile: () => void,
  removeAll: () => void,
): Graph<'step'> {
  const crowdWidgets = createChanging(
    () => workshop.bench?.sim.mesh,
    () => (workshop.bench ? simWidgets(workshop.bench.sim, send) : []),
  );
  const graph = createGraph('Sim time per step', 'ms', { step: palette.gold });
  const toggles = (Object.keys(layers) as (keyof Layers)[]).map((name) =>
    createToggle(
      `Show ${name.toLowerCase()}`,
      () => layers[name],
      (on) => Object.assign(layers, { [name]: on }),
    ),
  );
  inspector.add('Level', 'Your files stay in this browser.', ...levelWidgets(workshop, pickFile));
  inspector.add('Bake', 'Each change bakes again, in a worker.', ...bakeWidgets(workshop));
  inspector.add('Crowd', 'Gates and costs need no new bake.', crowdWidgets, graph);
  inspector.add(
    'Placed things',
    'They edit the mesh as it runs, and outlast a new bake.',
    createButtons({
      'Remove all': removeAll,
      'Download edits': () => downloadFor(workshop, 'edits', (sim) => sim.things.saveEdits()),
    }),
  );
  inspector.add('View', 'Hide the level to see floors under a roof.', ...toggles);
  inspector.add(
    'Your file',
    'For the file on show or, on a built-in level, the next that you open.',
    ...fileWidgets(workshop),
  );
  return graph;
}

function downloadFor({ bench }: Workshop, suffix: string, read: (sim: Sim) => object): void {
  if (!bench) return;
  const stem = bench.sim.venue.level
    .toLowerCase()
    .replace(/\.(obj|glb)$/, '')
    .replaceAll(' ', '-');
  void downloadFile(`${stem}.${suffix}.json`, read(bench.sim));
}

function levelWidgets(workshop: Workshop, pickFile: () => void): Widget[] {
  const name = (): string => workshop.name ?? '';
  const save = (): void => downloadFor(workshop, 'navmesh', (sim) => sim.mesh.save());
  return [
    // Only a file changes the list, which would otherwise lose the keyboard's focus with each choice.
    createChanging(
      () => workshop.names.join('/'),
      () => [createSelect('Level', workshop.names, name, (chosen) => workshop.choose(chosen))],
    ),
    createButtons({ 'Open OBJ or GLB': pickFile, 'Download mesh': save }),
  ];
}

function bakeWidgets(workshop: Workshop): Widget[] {
  const sliders = (Object.keys(SLIDERS) as (keyof Tuning)[]).map((key) =>
    createSlider(
      SLIDERS[key].label,
      SLIDERS[key],
      () => workshop.tuning[key],
      (value) => workshop.tune({ [key]: value }),
    ),
  );
  const figures = (): string[][] => {
    if (!workshop.bench) return [];
    const { level, sim, venue, milliseconds } = workshop.bench;
    if (sim.venue !== venue) return [];
    const { polygons, islands } = sim.mesh.report;
    const counts = [level.triangles.indices.length / 3, polygons, islands].map((count) =>
      count.toLocaleString('en'),
    );
    return [[...counts, `${(milliseconds / 1000).toFixed(2)} s`]];
  };
  return [...sliders, createTable(['Triangles', 'Polygons', 'Islands', 'Time'], figures)];
}

function countWalkers({ crowd, scout }: Sim): string[] {
  const counts = [0, 0, 0, 0];
  crowd.forEach((agent) => {
    const { status, stuck } = agent;
    if (agent !== scout) counts[status === 'moving' ? +stuck : status === 'blocked' ? 2 : 3]++;
  });
  return counts.map((count) => count.toLocaleString('en'));
}

function simWidgets(sim: Sim, send: Send): Widget[] {
  const { mesh } = sim;
  // Gates and areas come and go with the things that are placed.
  const forEach = (names: () => readonly string[], build: (name: string) => Widget): Widget =>
    createChanging(
      () => names().join('/'),
      () => names().map(build),
    );
  return [
    createSlider(
      'Agents',
      { min: 0, max: settings.mostAgents, step: 1 },
      () => sim.state.agents,
      (agents) => send({ command: { agents } }),
    ),
    createTable(['Moving', 'Stuck', 'At a gate', 'Stopped'], () => [countWalkers(sim)]),
    forEach(
      () => mesh.areas,
      (area) =>
        createSlider(
          `${area} cost`,
          { min: 1, max: 10, step: 0.5, unit: '×' },
          () => mesh.costOf(area),
          (factor) => send({ command: { cost: { area, factor } } }),
        ),
    ),
    createToggle(
      'Call them to the flag',
      () => sim.state.gather,
      (gather) => send({ command: { gather } }),
    ),
    forEach(
      () => mesh.gates,
      (gate) =>
        createToggle(
          `${gate} open`,
          () => mesh.isOpen(gate),
          () => send({ command: { toggleGate: gate } }),
        ),
    ),
  ];
}

function fileWidgets(workshop: Workshop): Widget[] {
  return [
    createSelect(
      'File units',
      UNITS,
      () => workshop.axes.units,
      (units) => workshop.setAxes({ units }),
    ),
    createSelect(
      'Up axis',
      ['Y', 'Z'],
      () => workshop.axes.up,
      (up) => workshop.setAxes({ up }),
    ),
  ];
}
