import { createScope } from '@tickwork/event-bus';
import { bindAgent } from '@tickwork/navmesh-movement/three';
import { createPoolMesh } from '@tickwork/object-pool/three';
import { createEye, createSensesOverlay } from '@tickwork/perception/three';
import { createDayNightRig } from '@tickwork/time-tracker/three';
import { MeshBasicMaterial, type Scene, SphereGeometry } from 'three';
import { type Game, GEM } from './game';
import type { createModels } from './models';

const geometry = new SphereGeometry(0.16);
const material = new MeshBasicMaterial({ color: 0xffe066 });

/** Shows one game in the scene. It reads the game, and never writes to it. */
export function createView(scene: Scene, models: ReturnType<typeof createModels>, game: Game) {
  const { player, guard, mara, gem } = models;
  const bindings = [bindAgent(game.player, player), bindAgent(game.guard.agent, guard)];
  const sky = createDayNightRig({ scene, clock: game.shop.clock, shadowRadius: 20 });
  const eye = createEye(guard, { forward: '+z' });
  const cone = createSensesOverlay(game.guard.senses, { groundHeight: 0.05 });
  const bullets = createPoolMesh(game.bullets, {
    geometry,
    material,
    place: (bullet, transform) => transform.position.copy(bullet),
  });
  scene.add(cone.object, bullets.mesh);
  const scope = createScope();
  for (const part of [sky, cone, bullets]) scope.add(part);

  function remember(): void {
    for (const binding of bindings) binding.remember();
  }

  function draw(alpha: number): void {
    for (const binding of bindings) binding.update(alpha);
    guard.scale.y = game.machine.current === 'stunned' ? 0.6 : 1;
    cone.update(eye.update(), game.machine.current === 'chase' ? 1 : 0);

    const { status, position } = game.shop.world.where('mara');
    mara.visible = status !== 'offstage';
    if (status !== 'walking') mara.rotation.set(0, 0, 0);
    else if (mara.position.distanceTo(position) > 0) mara.lookAt(position.x, position.y, position.z);
    mara.position.copy(position);

    if (game.stage === 'carrying') gem.position.copy(player.position).setY(2.6);
    else gem.position.copy(game.stage === 'sold' ? position : GEM).setY(game.stage === 'sold' ? 2.6 : 0.9);
    gem.rotation.y = game.shop.clock.minutes / 3;
    bullets.update();
    sky.update();
  }

  return { game, remember, draw, dispose: () => scope.dispose() };
}
