import { palette, part } from '@tickwork/demo-kit';
import type { Triangles } from '@tickwork/navmesh-movement';
import { BackSide, BufferAttribute, BufferGeometry, Group } from 'three';
import type { ModelFile } from '../files/units';
import type { Level } from './level';

/** A visitor's model as a level of plain stone. */
export function levelOfModel(name: string, triangles: Triangles, origin?: ModelFile): Level {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(Float32Array.from(triangles.positions), 3))
    .setIndex(new BufferAttribute(Uint32Array.from(triangles.indices), 1))
    .toNonIndexed();
  geometry.computeVertexNormals();
  // Faces seen from behind are ghostly, so that a visitor can look and click through an indoor level's ceilings.
  const [fronts, backs] = [part(geometry, palette.stone), part(geometry, palette.stone)];
  Object.assign(backs.material, { side: BackSide, transparent: true, opacity: 0.15, depthWrite: false });
  // A roof would put all under it in the dark.
  fronts.castShadow = backs.castShadow = false;
  backs.userData.seeThrough = true;
  const scenery = new Group().add(fronts, backs);
  return { name, triangles, scenery, marks: { gates: {}, areas: {}, links: [] }, agents: 60, origin };
}
