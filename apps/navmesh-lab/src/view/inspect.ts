import type { Devtools, Widgets } from '@tickwork/devtools';
import { downloadFile } from '@tickwork/save-game/browser';
import { SLIDERS, type Tuning } from '../baking/tuning';
import { UNITS } from '../files/units';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import type { Send } from '../tape-deck';
import type { Workshop } from '../workshop';
import type { Layers } from './bench-view';

/** Fills the inspector. */
export function inspect(
  inspector: Devtools,
  workshop: Workshop,
  send: Send,
  layers: Layers,
  pickFile: () => void,
  removeAll: () => void,
): void {
  const add = (title: string, note: string, draw: (ui: Widgets) => void): unknown =>
    inspector.addSection(title, draw, { note });
  add('Level', 'Your files stay in this browser.', (ui) => {
    ui.select('Level', workshop.names, workshop.name ?? '', (chosen) => workshop.choose(chosen));
    ui.buttons({
      'Open OBJ or GLB': pickFile,
      'Download mesh': () => downloadFor(workshop, 'navmesh', (sim) => sim.mesh.save()),
    });
  });
  add('Bake', 'Each change bakes again, in a worker.', (ui) => drawBake(ui, workshop));
  add(
    'Crowd',
    'Gates and costs need no new bake.',
    (ui) => workshop.bench && drawCrowd(ui, workshop.bench.sim, send),
  );
  inspector.watch('Map', () => workshop.bench?.sim.crowd, { readOnly: true });
  add('Placed things', 'They edit the mesh as it runs, and outlast a new bake.', (ui) =>
    ui.buttons({
      'Remove all': removeAll,
      'Download edits': () => downloadFor(workshop, 'edits', (sim) => sim.things.saveEdits()),
    }),
  );
  add('View', 'Hide the level to see floors under a roof.', (ui) => {
    for (const [name, isShown] of Object.entries(layers))
      ui.toggle(`Show ${name.toLowerCase()}`, isShown, (on) => Object.assign(layers, { [name]: on }));
  });
  add('Your file', 'For the file on show or, on a built-in level, the next that you open.', (ui) => {
    ui.select('File units', UNITS, workshop.axes.units, (units) => workshop.setAxes({ units }));
    ui.select('Up axis', ['Y', 'Z'] as const, workshop.axes.up, (up) => workshop.setAxes({ up }));
  });
}

function downloadFor({ bench }: Workshop, suffix: string, read: (sim: Sim) => object): void {
  if (!bench) return;
  const stem = bench.sim.venue.level
    .toLowerCase()
    .replace(/\.(obj|glb)$/, '')
    .replaceAll(' ', '-');
  void downloadFile(`${stem}.${suffix}.json`, read(bench.sim));
}

function drawBake(ui: Widgets, workshop: Workshop): void {
  for (const key of Object.keys(SLIDERS) as (keyof Tuning)[])
    ui.slider(SLIDERS[key].label, SLIDERS[key], workshop.tuning[key], (value) =>
      workshop.tune({ [key]: value }),
    );
  if (!workshop.bench) return;
  const { level, sim, venue, milliseconds } = workshop.bench;
  const { polygons, islands } = sim.mesh.report;
  const figures = [
    level.triangles.indices.length / 3,
    polygons,
    islands,
    `${(milliseconds / 1000).toFixed(2)} s`,
  ];
  ui.table(['Triangles', 'Polygons', 'Islands', 'Time'], sim.venue === venue ? [figures] : []);
}

function drawCrowd(ui: Widgets, { mesh, state }: Sim, send: Send): void {
  ui.slider('Agents', { min: 0, max: settings.mostAgents }, state.agents, (agents) =>
    send({ command: { agents } }),
  );
  for (const area of mesh.areas)
    ui.slider(`${area} cost`, { min: 1, max: 10, step: 0.5, unit: '×' }, mesh.costOf(area), (factor) =>
      send({ command: { cost: { area, factor } } }),
    );
  ui.toggle('Call them to the flag', state.gather, (gather) => send({ command: { gather } }));
  for (const gate of mesh.gates)
    ui.toggle(`${gate} open`, mesh.isOpen(gate), () => send({ command: { toggleGate: gate } }));
}
