import type { GroundPoint } from '@tickwork/demo-kit/sim';
import { InstancedMesh, MeshBasicMaterial, Object3D, TetrahedronGeometry, Vector3 } from 'three';

const COUNT = 90;

/** What flies from a machine when it is struck. The oldest sparks make way for new ones. */
export class Sparks {
  readonly mesh = new InstancedMesh(
    new TetrahedronGeometry(0.1),
    new MeshBasicMaterial({ color: '#f4ffb0' }),
    COUNT,
  );
  readonly #sparks = Array.from({ length: COUNT }, () => ({
    body: new Object3D(),
    velocity: new Vector3(),
    life: 0,
  }));
  #next = 0;

  constructor() {
    this.mesh.frustumCulled = false;
  }

  /** Throws `count` sparks from a machine at a point. */
  burst({ x, z }: GroundPoint, count: number): void {
    for (let i = 0; i < count; i++) {
      const spark = this.#sparks[this.#next++ % COUNT];
      spark.body.position.set(x, 1.1, z);
      spark.velocity.randomDirection().multiplyScalar(3).y += 3.5;
      spark.life = 0.5 + Math.random() * 0.6;
    }
  }

  /** Lets them fall and shrink. */
  draw(dt: number): void {
    for (const [index, spark] of this.#sparks.entries()) {
      const { body, velocity } = spark;
      spark.life = Math.max(spark.life - dt, 0);
      if (spark.life > 0) {
        velocity.y -= 11 * dt;
        body.position.addScaledVector(velocity, dt);
      }
      body.scale.setScalar(spark.life);
      body.updateMatrix();
      this.mesh.setMatrixAt(index, body.matrix);
    }
    this.mesh.instanceMatrix.needsUpdate = true;
  }
}
