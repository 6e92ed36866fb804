import {
  createPoseTrail,
  disposeTree,
  type PoseTrail,
  palette,
  type ScreenPoint,
  type Stage,
} from '@tickwork/demo-kit';
import type { GroundPoint } from '@tickwork/demo-kit/sim';
import { createScope } from '@tickwork/event-bus';
import { Box3, Group, Mesh, MeshBasicMaterial, SphereGeometry, Vector3 } from 'three';
import type { CubeColor } from '../sim/level';
import type { SeekerState } from '../sim/seeker';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { CubeView } from './cube-view';
import { createHero } from './hero';
import { createIsland } from './island';

/** The player cube's colour in each state. */
export const STATE_COLORS: Record<SeekerState, string> = {
  idle: palette.yellow,
  search: palette.red,
  found: palette.green,
};

/** Draws the sim's current level. Like the level's own listeners, it ends with it. */
export class LevelView {
  readonly level: Sim['level'];
  readonly #sim: Sim;
  readonly #stage: Stage;
  readonly #scope = createScope();
  readonly #hero = createHero();
  readonly #heroTrail: PoseTrail;
  readonly #cubes: CubeView[];
  readonly #marker = new Mesh(
    new SphereGeometry(settings.target.markerRadius, 12, 8),
    new MeshBasicMaterial({ color: palette.red, wireframe: true }),
  );

  constructor(sim: Sim, stage: Stage) {
    const { terrain, cubes, player } = sim.level;
    this.level = sim.level;
    this.#sim = sim;
    this.#stage = stage;
    this.#heroTrail = createPoseTrail({ ...player.position, heading: player.heading });
    const view = (color: CubeColor): CubeView => new CubeView(color, cubes[color]);
    const views = { blue: view('blue'), red: view('red'), gold: view('gold') };
    this.#cubes = Object.values(views);

    const root = new Group().add(
      createIsland(terrain),
      this.#hero.object,
      this.#marker,
      ...this.#cubes.map(({ object }) => object),
    );
    stage.scene.add(root);
    const { clientWidth, clientHeight } = stage.renderer.domElement;
    stage.frame(
      new Box3().setFromCenterAndSize(
        new Vector3(0, -0.6, 0),
        new Vector3(terrain.width - 0.5, 5.5, terrain.depth),
      ),
      // On an upright phone, a steeper view makes the squares big enough to tap.
      { x: 0, y: clientWidth < clientHeight ? 1.9 : 0.85, z: 1 },
    );
    this.#scope.add(() => disposeTree(root));
    this.#scope.add(sim.events.on('touched', (color) => views[color].bump(), { label: 'ripple' }));
    this.#scope.add(sim.events.on('goldAppeared', () => views.gold.bump(), { label: 'ripple' }));
  }

  /** The spot that a click means: the cube under it, or else the ground. */
  pick(point: ScreenPoint): GroundPoint | undefined {
    const bodies = this.#cubes.map(({ body }) => body).filter(({ visible }) => visible);
    const [hit] = this.#stage.rayThrough(point).intersectObjects(bodies);
    const spot = hit?.object.parent?.position ?? this.#stage.pickGround(point);
    return spot && { x: spot.x, z: spot.z };
  }

  /** Call it after every step. */
  record(): void {
    const { position, heading } = this.level.player;
    this.#heroTrail.record({ ...position, heading });
    for (const cube of this.#cubes) cube.record();
  }

  /** Brings the scene up to date. */
  draw(dt: number, alpha: number): void {
    const { player, controlsEnabled } = this.level;
    const { object, skin, animator } = this.#hero;
    this.#heroTrail.place(object, alpha);
    skin.material.color.set(STATE_COLORS[this.#sim.seeker.current]);
    if (controlsEnabled) animator.play(this.#heroTrail.stride() > 0.005 ? 'walk' : 'idle');
    else animator.play('cheer');
    animator.update(dt);

    this.#marker.visible = player.target !== null;
    if (player.target) this.#marker.position.set(player.target.x, 0, player.target.z);
    this.#marker.rotation.y += dt;
    for (const cube of this.#cubes) cube.draw(dt, alpha);
  }

  /** Removes it from the stage and stops listening. */
  dispose(): void {
    this.#scope.dispose();
  }
}
