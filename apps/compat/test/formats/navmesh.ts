// An imported mesh and a baked one, with gates, areas, links and a slope, and a state to lay over each.
import { createNavMesh, loadNavMesh } from '@tickwork/navmesh-movement';
import { bakeNavMesh } from '@tickwork/navmesh-movement/bake';
import { at, box, fieldsOf, rounded, YARDS } from '../scenery';

function bake() {
  // The second yard has a ridge.
  const positions = YARDS.positions.with(3 * 6 + 1, 1).with(3 * 7 + 1, 0.5);
  const indices = YARDS.polygons.flatMap(([a, b, c, d]) => [a, c, b, a, d, c]);
  return bakeNavMesh(
    { positions, indices },
    {
      agentRadius: 0.4,
      gates: { door: box(10.5, 5, 1, 12) },
      areas: { mud: { regions: box(14, 5, 2, 12), cost: 2 } },
      links: YARDS.links,
    },
  );
}

export function write() {
  return [createNavMesh(YARDS), bake()].map((mesh) => {
    mesh.close('hatch');
    mesh.setCost('mud', 3.5);
    const whole = mesh.save();
    mesh.open('hatch');
    mesh.close('door');
    mesh.setCost('mud', 0.25);
    return { mesh: whole, state: mesh.saveState() };
  });
}

function survey(mesh) {
  const ends = [at(2, 2), at(15, 3, 0.8), at(27, 9, 3)];
  return rounded({
    ...fieldsOf(mesh, 'gates areas links'),
    open: mesh.gates.map((gate) => mesh.isOpen(gate)),
    cost: mesh.costOf('mud'),
    polygons: mesh.polygons(),
    ground: ends.map((end) => mesh.nearest(end)),
    ray: mesh.raycast(at(2, 5), at(19, 5)),
    ways: ends.flatMap((from) =>
      ends.map((to) => {
        const { status, links } = mesh.findPath(from, to);
        return [status, ...links.map(({ name }) => name)];
      }),
    ),
  });
}

export function read(saved) {
  return saved.map(({ mesh: whole, state }) => {
    const mesh = loadNavMesh(whole);
    const loaded = survey(mesh);
    mesh.restoreState(state);
    return { loaded, restored: survey(mesh) };
  });
}
