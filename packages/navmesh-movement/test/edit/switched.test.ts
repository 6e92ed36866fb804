import { createMeshEditor } from '@tickwork/navmesh-movement';
import { createTileMap, createTileWalk } from '@tickwork/navmesh-movement/tiles';
import { expect, test } from 'vitest';

const at = (x) => ({ x, y: 0, z: 1.5 });
const BAR = { centre: at(7), size: { x: 0.5, y: 2, z: 5 } };
const createHall = () =>
  createTileMap({
    width: 10,
    height: 3,
    blocked: () => false,
    gate: (column) => column === 3 && 'vault',
    area: (column) => column === 1 && 'mud',
  });

test('a mesh tells once of each real change of its gates and costs', () => {
  const tiles = createHall();
  const [{ mesh }, start, told] = [tiles, tiles.save(), []];
  mesh.events.on('switched', (event) => told.push(event));
  mesh.open('vault');
  mesh.close('vault');
  mesh.setCost('mud', 3);
  tiles.restore(start);
  expect(told).toEqual([
    { gates: ['vault'], areas: [] },
    { gates: [], areas: ['mud'] },
    { gates: ['vault'], areas: ['mud'] },
  ]);
});

test('a walk tells of a gate, unless it has the key', () => {
  const hall = createHall();
  const told = [];
  for (const keys of [[], ['vault']])
    createTileWalk({ hall }, { keys }).onChange((scene) => told.push([scene, keys]));
  hall.mesh.close('vault');
  expect(told).toEqual([['hall', []]]);
});

test("an editor's save holds its own gates, and leaves the mesh's alone", () => {
  const [editor, other] = [createHall(), createHall()].map(({ mesh }) => createMeshEditor(mesh));
  editor.setGate('bar', BAR);
  editor.setLink({ name: 'hatch', from: at(6), to: at(8), gate: 'lid' });
  const open = editor.save();
  for (const gate of ['bar', 'lid']) editor.close(gate);
  other.close('vault');
  const states = () => ['bar', 'lid', 'vault'].map((gate) => other.isOpen(gate));
  other.restore(JSON.parse(JSON.stringify(editor.save())));
  expect(states()).toEqual([false, false, false]);
  expect(() => other.restore({ ...open, closed: ['vault'] })).toThrow('vault');
  expect(states()).toEqual([false, false, false]);
  other.restore(open);
  expect(states()).toEqual([true, true, false]);
});
