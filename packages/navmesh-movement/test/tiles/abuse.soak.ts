import { createCrowd, createMeshEditor } from '@tickwork/navmesh-movement';
import {
  createPixelSpace,
  createTileMap,
  createTileSight,
  createTileWalk,
} from '@tickwork/navmesh-movement/tiles';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damaged, isRefused, unlessRefused, withJunk } from '../../../../tooling/damage';
import { at } from '../levels';

const holds = (inputs, test, numRuns = 40) => fc.assert(fc.property(inputs, test), { numRuns });
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const box = (x, z) => ({ centre: at(x, z), size: { x: 1, y: 2, z: 1 } });
const [west, east] = [at(0.5, 0.5), at(7.5, 0.5)];

/** Two rooms with a door between them. */
const options = {
  width: 8,
  height: 5,
  tileSize: 1,
  agentRadius: 0.2,
  blocked: (column, row) => column === 4 && row !== 2,
  area: (column) => column === 2 && 'mud',
  costs: { mud: 2 },
  gate: (column, row) => column === 4 && row === 2 && 'door',
  gates: ['spare'],
};

function site() {
  const tiles = createTileMap(options);
  const { mesh } = tiles;
  const editor = createMeshEditor(mesh);
  const crowd = createCrowd(mesh);
  return { tiles, mesh, editor, crowd, save: () => viaJson([tiles.save(), editor.save(), mesh.saveState()]) };
}

function scene() {
  const made = site();
  const { editor, crowd } = made;
  editor.setObstacle('crate', box(2, 4));
  editor.setGate('bars', box(6, 1));
  editor.setArea('ice', box(6, 3), 3);
  editor.setLink({ name: 'jump', from: at(3, 4), to: at(6, 4), gate: 'hatch' });
  crowd.add({ position: west, radius: 0.2, keys: ['door', 'bars'], costs: { ice: 1 } }).moveTo(east);
  crowd.update(0.1);
  return made;
}

/** It runs, and a new one that loads its saves has the same ways. */
function expectToRun({ mesh, crowd, save }) {
  crowd.update(0.2);
  const [tiles, edits, state] = save();
  const loaded = site();
  loaded.tiles.restore(tiles);
  loaded.editor.restore(edits);
  loaded.mesh.restoreState(state);
  loaded.crowd.restore(viaJson(crowd.save()));
  expect(loaded.save().slice(0, 2)).toEqual([tiles, edits]);
  const [ours, theirs] = [mesh, loaded.mesh].map((each) => each.findPath(west, east));
  expect([ours.status, ours.cost]).toEqual([theirs.status, expect.closeTo(theirs.cost, 1)]);
}

function expectWhole(change) {
  const made = scene();
  const before = made.save();
  if (isRefused(() => change(made))) expect(made.save()).toEqual(before);
  else expectToRun(made);
}

describe('bad arguments', () => {
  it('of createTileMap', () => {
    holds(
      withJunk([options]),
      (args) => {
        const tiles = unlessRefused(() => createTileMap(...args));
        if (!tiles) return;
        tiles.restore(viaJson(tiles.save()));
        expect(tiles.mesh.findPath(west, east).length).not.toBeNaN();
      },
      150,
    );
  });

  it('of createMeshEditor leave the mesh free', () => {
    holds(withJunk([[0], { agentRadius: [0.2], agentHeight: 2 }]), ([meshes, given]) => {
      const { mesh } = createTileMap(options);
      const editor = unlessRefused(() => createMeshEditor(meshes?.[0] === 0 ? [mesh] : meshes, given));
      (editor ?? createMeshEditor(mesh)).setObstacle('plug', box(4.5, 2.5));
      expect(mesh.isReachable(west, east)).toBe(false);
    });
  });

  it.each([
    ['tiles', 'isBlocked', [1, 1]],
    ['tiles', 'getTile', [1, 1]],
    ['tiles', 'tileAt', [west]],
    ['tiles', 'restore', [0]],
    ...['get', 'remove', 'close', 'open', 'isOpen'].map((method) => ['editor', method, ['bars']]),
    ['mesh', 'wayOut', [at(2, 4)]],
    ['mesh', 'isReachable', [west, east, { keys: ['door'], costs: { mud: 2 } }]],
    ['mesh', 'findPath', [west, east, { followGround: true, keys: ['door'], costs: { mud: 2 } }]],
    ['crowd', 'add', [{ position: east, mesh: undefined, keys: ['door'], costs: { mud: 2 } }]],
  ])('of %s.%s', (owner, method, good) => {
    holds(withJunk(good), (args) => expectWhole((made) => made[owner][method](...args)), 8 * good.length);
  });

  it('of a walk are refused when it is made, or when they are given', () => {
    const town = createTileMap(options);
    const given = { alongTiles: true, diagonals: true, keys: ['door'], costs: { mud: 3 } };
    holds(
      withJunk([{ town, sky: null }, given]),
      (args) => {
        const walk = unlessRefused(() => createTileWalk(...args));
        const near = at(1.5, 0.5);
        if (walk && args[0].town) expect(walk('town', west, near).at(-1)).toEqual(near);
      },
      150,
    );
    for (const alongTiles of [true, false])
      for (const scene of ['town', 'sky'])
        holds(withJunk([scene, west, east]), (args) => {
          const points = unlessRefused(() => createTileWalk({ town, sky: null }, { alongTiles })(...args));
          expect((points ?? []).flatMap(Object.values).every(Number.isFinite)).toBe(true);
        });
  });

  it('of a sight', () => {
    const tiles = createTileMap(options);
    holds(withJunk([tiles, { opaque: () => true }, west, east]), ([map, given, ...ends]) => {
      const point = unlessRefused(() => createTileSight(map, given).cast(...ends));
      expect(Object.values(point ?? {}).every(Number.isFinite)).toBe(true);
    });
  });

  it.each([
    ...['toPoint', 'toVector'].map((method) => [method, [{ x: 1, y: 2 }]]),
    ...['fromPoint', 'fromVector'].map((method) => [method, [west, { x: 0, y: 0 }]]),
    ...['toMetres', 'fromMetres', 'toHeading', 'fromHeading'].map((method) => [method, [1]]),
  ])('of a pixel space, and of its %s', (method, good) => {
    holds(
      withJunk([{ pixelsPerMetre: 16, origin: { x: 1, y: 2 }, yUp: true }, ...good]),
      ([given, ...args]) => {
        expect(unlessRefused(() => createPixelSpace(given)[method](...args))).not.toBeNaN();
      },
    );
  });

  it("such as a list's index in place of a pixel to fill", () => {
    expect(() => [west].map(createPixelSpace({ pixelsPerMetre: 16 }).fromPoint)).toThrow('out must be');
  });
});

it('damaged saves of tiles and edits, under a crowd', () => {
  const [tiles, edits] = scene().save();
  holds(damaged(tiles), (bad) => expectWhole((made) => made.tiles.restore(bad)));
  holds(damaged(edits), (bad) => expectWhole((made) => made.editor.restore(bad)));
});

it('tiles, an editor and a crowd stay whole whatever listeners do', () => {
  const [savedTiles, savedEdits] = scene().save();
  const actions = [
    ({ tiles }) => tiles.setBlocked(4, 2, !tiles.isBlocked(4, 2)),
    ({ tiles }) => tiles.setTiles([{ column: 4, row: 0, blocked: false, gate: 'breach' }]),
    ({ tiles }) => tiles.setTiles([{ column: 4, row: 2, gate: null }]),
    ...['bars', 'hatch', 'crate'].map((gate) => (made) => made.tiles.setTiles([{ column: 1, row: 1, gate }])),
    ({ tiles }) => tiles.restore(savedTiles),
    ({ editor }) => editor.restore(savedEdits),
    ({ editor }) => editor.setObstacle('crate', box(1, 0.5)),
    ({ editor }) => editor.setGate('breach', box(3, 1)),
    ({ editor }) => editor.setArea('mud', box(5, 1), 5),
    ({ editor }) => editor.setLink({ name: 'pipe', from: at(1, 2), to: at(6, 2), gate: 'door' }),
    ...['bars', 'jump', 'ice'].map((name) => (made) => made.editor.remove(name)),
    ({ editor }) => editor.close('door'),
    ({ editor }) => editor.wouldSeparate(box(4.5, 2.5), west, east),
    ({ crowd }) => crowd.update(0.5),
    () => {
      throw new Error('A listener failed.');
    },
  ];
  holds(fc.array(fc.constantFrom(...actions)), (steps) => {
    const script = [...steps];
    const made = scene();
    const act = () => script.pop()?.(made);
    made.mesh.events.on('changed', act);
    made.crowd.events.onAny(act);
    while (script.length > 0) isRefused(act);
    expectToRun(made);
  });
});

it('a change that would take a map past its limit of corners is refused, since its save would be', () => {
  const side = 720;
  const tiles = createTileMap({ width: side, height: side, blocked: () => false });
  const before = tiles.save();
  const chequers = Array.from({ length: side * side }, (_, i) => {
    const [column, row] = [i % side, Math.floor(i / side)];
    return { column, row, blocked: (column + row) % 2 === 0 };
  });
  expect(() => tiles.setTiles(chequers)).toThrow('at most 500000, but is 516961');
  expect(tiles.save()).toEqual(before);
});

it('a sight may be asked again from its own `opaque`', () => {
  const sight = createTileSight(createTileMap(options), {
    opaque(column, _, isShut) {
      if (column === 4) sight(west, at(0.5, 3.5));
      return isShut;
    },
  });
  expect(sight.cast(west, east).x).toBeCloseTo(4);
});
