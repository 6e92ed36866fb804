import { createPoseTrail, type Part, type PoseTrail, palette, part } from '@tickwork/demo-kit';
import type { DeepReadonly } from '@tickwork/demo-kit/sim';
import { Group, MathUtils, Mesh, MeshBasicMaterial, OctahedronGeometry, RingGeometry } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import type { Cube, CubeColor } from '../sim/level';

/** Draws a blue, red or gold cube, with a pointer over it until it has been touched. */
export class CubeView {
  readonly object = new Group();
  readonly body: Part;
  readonly #cube: DeepReadonly<Cube>;
  readonly #spins: boolean;
  readonly #trail: PoseTrail;
  readonly #pointer: Part;
  readonly #ripple: Mesh<RingGeometry, MeshBasicMaterial>;
  #size: number;
  #time = 0;
  #sinceBump = Infinity;

  constructor(color: CubeColor, cube: DeepReadonly<Cube>) {
    this.#cube = cube;
    this.#size = cube.visible ? 1 : 0;
    this.#spins = color === 'gold';
    this.#trail = createPoseTrail(cube.position);
    this.body = part(new RoundedBoxGeometry(1, 1, 1, 1, 0.08), palette[color]);
    this.body.material.emissive.set(palette[color]).multiplyScalar(this.#spins ? 0.35 : 0.1);
    this.#pointer = part(new OctahedronGeometry(0.2).scale(1, 1.5, 1), palette.white);
    this.#pointer.material.emissive.set('#777');
    this.#pointer.castShadow = false;
    this.#ripple = new Mesh(
      new RingGeometry(0.8, 1, 32).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({ color: palette[color], transparent: true }),
    );
    this.#ripple.position.y = 0.03;
    this.object.add(this.body, this.#pointer, this.#ripple);
  }

  /** Makes it wobble and send out a ripple. */
  bump(): void {
    this.#sinceBump = 0;
  }

  /** Call it after every step. */
  record(): void {
    this.#trail.record(this.#cube.position);
  }

  /** Brings it up to date. */
  draw(dt: number, alpha: number): void {
    const { visible, touched } = this.#cube;
    this.#time += dt;
    this.#sinceBump += dt;
    this.#trail.place(this.object, alpha);
    const bumped = Math.min(this.#sinceBump / 0.6, 1);
    const wobble = Math.sin(bumped * 14) * (1 - bumped) * 0.3;
    const bob = Math.sin(this.#time * 3) * 0.1;

    this.#size = MathUtils.damp(this.#size, visible ? 1 : 0, 12, dt);
    this.body.visible = this.#size > 0.02;
    this.body.scale.set(1 - wobble / 2, 1 + wobble, 1 - wobble / 2).multiplyScalar(this.#size);
    this.body.position.y = this.body.scale.y / 2 + (this.#spins ? 0.25 + bob : 0);
    if (this.#spins) this.body.rotation.y = this.#time * 1.5;

    this.#pointer.visible = visible && !touched;
    this.#pointer.position.y = 1.95 + bob;
    this.#pointer.rotation.y = -this.#time * 2;

    this.#ripple.visible = bumped < 1;
    this.#ripple.scale.setScalar(0.7 + bumped * 1.8);
    this.#ripple.material.opacity = 1 - bumped;
  }
}
