import { MathUtils, Mesh, MeshBasicMaterial, type Object3D, RingGeometry, type Vector3 } from 'three';
import type { GhostSnapshot } from '../../sim/protocol';
import { ATTACKS } from '../../sim/settings';
import { type Frame, placeBetween } from '../frame';
import { createHalo } from '../house/halo';
import type { LightMap } from '../house/light-map';
import { DRAWN_BLOW } from './clips';
import { antlered, type GhostLook, veiled } from './looks';
import { GhostModel } from './model';

/** Each kind's body. A kind that is not here wears the veil. */
const LOOKS = new Map<string, GhostLook>([
  ['widow', veiled],
  ['lurker', antlered],
]);

/** Where an attack's clip should be, so that its blow is drawn on the step that the sim deals it. */
function clipProgress({ kind, progress }: NonNullable<GhostSnapshot['attack']>): number {
  const [dealt, drawn] = [ATTACKS[kind].blowAt, DRAWN_BLOW[kind]];
  return progress < dealt
    ? MathUtils.mapLinear(progress, 0, dealt, 0, drawn)
    : MathUtils.mapLinear(progress, dealt, 1, drawn, 1);
}

/** Draws the ghost, the light that it casts, and the reach of a sweep as it winds up. It keeps `hand` where its right hand is. */
export function showGhost(parent: Object3D, lights: LightMap, hand: Vector3): (frame: Frame) => void {
  const models = new Map<GhostLook, GhostModel>();
  for (const look of LOOKS.values()) {
    const model = new GhostModel(look);
    models.set(look, model);
    parent.add(model.root);
  }
  const glow = lights.add({ x: 0, z: 0, color: veiled.glow, radius: 4.2, strength: 0 });
  const aura = createHalo(veiled.glow, 4.5);
  const reach = new Mesh(
    new RingGeometry(0.95, 1, 48).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: '#ff4d5e', transparent: true, depthWrite: false }),
  );
  parent.add(aura, reach);
  let banished = 0;
  return ({ before, now, alpha, dt }) => {
    const { ghost } = now;
    const look = LOOKS.get(ghost.kind) ?? veiled;
    const model = models.get(look) as GhostModel;
    const playing = now.phase === 'playing';
    banished = now.phase === 'won' ? Math.min(banished + dt / 2, 1) : 0;
    const opacity = ghost.opacity * (1 - banished);
    for (const each of models.values()) each.setOpacity(each === model ? opacity : 0);
    placeBetween(model.root, before.ghost, ghost, alpha);
    model.root.position.y = banished * 3;
    const attack = playing ? ghost.attack : null;
    model.animate(playing ? ghost.pose : 'drift', dt, attack ? clipProgress(attack) : undefined);
    model.findHand(hand);

    const { x, z } = model.root.position;
    Object.assign(glow, { x, z, color: look.glow, strength: opacity * 0.5 });
    aura.position.set(x, 1.6, z);
    aura.visible = model.root.visible;
    aura.material.color.set(look.glow);
    aura.material.opacity = opacity * 0.22;
    const windUp = attack?.kind === 'sweep' ? attack.progress / ATTACKS.sweep.blowAt : 0;
    reach.visible = windUp > 0 && windUp < 1.3;
    reach.position.set(x, 0.06, z);
    reach.scale.setScalar(ATTACKS.sweep.range);
    reach.material.opacity = windUp < 1 ? 0.2 + windUp * 0.7 : (1.3 - windUp) * 3;
  };
}
