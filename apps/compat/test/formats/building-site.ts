// Two tile maps that were dug and built on, with every kind of edit over them, and a crowd of two sizes with keys and costs.
import { createCrowd, createMeshEditor } from '@tickwork/navmesh-movement';
import { createTileMap } from '@tickwork/navmesh-movement/tiles';
import { agentOf, at, box, fieldsOf, rounded } from '../scenery';

function setUp() {
  const maps = [0.3, 0.9].map((agentRadius) =>
    createTileMap({
      width: 10,
      height: 6,
      tileSize: 2,
      agentRadius,
      blocked: (column, row) => column === 5 && row !== 1,
      area: (_, row) => row === 0 && 'road',
      costs: { road: 0.5, water: 4 },
      gate: (column, row) => column === 5 && row === 1 && 'door',
      gates: ['spare'],
    }),
  );
  const [small, large] = maps.map(({ mesh }) => mesh);
  const editor = createMeshEditor([small, large]);
  return { maps, editor, crowd: createCrowd(small, { meshes: { large } }) };
}

export function write() {
  const { maps, editor, crowd } = setUp();
  for (const tiles of maps) {
    tiles.setTiles([
      { column: 5, row: 4, blocked: false, gate: 'breach' },
      { column: 0, row: 0, blocked: true },
      { column: 2, row: 2, area: 'water' },
      { column: 9, row: 0, area: null },
    ]);
    tiles.mesh.setCost('water', 6);
  }
  editor.setObstacle('crates', [box(3, 9, 1, 2, 0.5), { centre: at(7, 6, 1), radius: 0.5, height: 2 }]);
  editor.setGate('__proto__', box(17, 10, 2, 1));
  editor.setArea('mud', { points: [at(13, 4), at(16, 4), at(14, 5), at(13, 8)], height: 1 }, 3);
  editor.setLink({
    name: 'tunnel',
    from: at(9, 7),
    to: at(18, 6),
    length: 0,
    cost: 2,
    oneWay: true,
    gate: 'spare',
  });
  for (const gate of ['door', 'breach', 'spare', '__proto__']) editor.close(gate);
  const walkers = [
    { position: at(2, 4), keys: ['door'], costs: { water: Infinity } },
    { position: at(2, 6), keys: ['spare'], costs: { mud: 0.5 } },
    { position: at(6, 10), radius: 0.9, mesh: 'large', keys: ['breach'] },
    { position: at(6, 2), closedGates: 'wait' },
  ];
  for (const [i, options] of walkers.entries())
    crowd.add({ radius: 0.3, ...options }).moveTo(at(14 + i, 1 + 2 * i));
  crowd.update(0.805);
  return {
    tiles: maps.map((tiles) => tiles.save()),
    edits: editor.save(),
    states: maps.map(({ mesh }) => mesh.saveState()),
    crowd: crowd.save(),
  };
}

export function read(saved) {
  const { maps, editor, crowd } = setUp();
  for (const [i, tiles] of maps.entries()) tiles.restore(saved.tiles[i]);
  editor.restore(saved.edits);
  for (const [i, { mesh }] of maps.entries()) mesh.restoreState(saved.states[i]);
  crowd.restore(saved.crowd);
  const [{ mesh }] = maps;
  const loaded = {
    tiles: Array.from({ length: 60 }, (_, i) =>
      Object.values(maps[0].getTile(i % 10, Math.floor(i / 10))).join(),
    ),
    edits: editor.names.map((name) => editor.get(name)),
    gates: mesh.gates.toSorted().map((gate) => [gate, mesh.isOpen(gate)]),
    areas: mesh.areas.toSorted().map((area) => [area, mesh.costOf(area)]),
    ground: rounded([at(3.2, 9), at(1, 1.5)].map((point) => mesh.nearest(point))),
    agents: Array.from(crowd, (agent) => ({
      ...agentOf(agent, 'mesh keys'),
      costs: Object.entries(agent.costs).join(),
    })),
  };
  for (let second = 0; second < 15; second++) crowd.update(1);
  return { loaded, ends: Array.from(crowd, (agent) => fieldsOf(agent, 'status')) };
}
