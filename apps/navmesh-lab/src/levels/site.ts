import { box, mergeParts, palette, part } from '@tickwork/demo-kit';
import type { Vec3 } from '@tickwork/navmesh-movement';
import { collectTriangles } from '@tickwork/navmesh-movement/three';
import { createRandom, type Random } from '@tickwork/replay/math';
import { Box3, ConeGeometry, Group, type Mesh, type Object3D } from 'three';
import type { Level } from './level';

/** Less than the lowest agent's height. */
const SHELF_GAP = 0.8;

/** A level under construction. */
export class Site {
  /** Baked and drawn. */
  readonly solid: Group = new Group();
  /** Only drawn. */
  readonly decor: Group = new Group();
  /** Only baked. */
  readonly colliders: Group = new Group();
  readonly random: Random = createRandom(7);

  /** Adds a floating slab of lawn whose top is at 0. */
  lawn(width: number, depth: number): void {
    this.solid.add(box([width, 0.5, depth], palette.grass, [0, -0.25, 0]));
    this.decor.add(
      box([width - 0.6, 1.8, depth - 0.6], palette.soil, [0, -1.4, 0]),
      box([width - 2, 1.2, depth - 2], palette.stoneDark, [0, -2.9, 0]),
    );
  }

  /** Adds an upright box or cylinder. A baker sees only surfaces, so unseen shelves keep it from finding a room inside. */
  block(shape: Mesh): void {
    const { min, max } = new Box3().setFromObject(shape);
    for (let y = min.y + SHELF_GAP; y < max.y; y += SHELF_GAP) {
      const shelf = shape.clone();
      shelf.position.y = y;
      shelf.scale.y = 0.01;
      this.colliders.add(shelf);
    }
    this.solid.add(shape);
  }

  /** Adds a tree or rock, which is baked as a spike of `radius` so that nobody walks on top of it. */
  plant(prop: Object3D, { x, y, z }: Vec3, scale: number, radius: number): void {
    prop.position.set(x, y, z);
    prop.scale.multiplyScalar(scale);
    this.decor.add(prop);
    this.colliders.add(part(new ConeGeometry(radius, 3, 5), palette.wood, [x, y + 1.3, z]));
  }

  /** The triangles to bake, and the scenery in one draw. */
  finish(): Pick<Level, 'triangles' | 'scenery'> {
    const triangles = collectTriangles(new Group().add(this.solid, this.colliders));
    return { triangles, scenery: new Group().add(mergeParts(new Group().add(this.solid, this.decor))) };
  }
}
