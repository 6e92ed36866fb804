import { createPerson, type PersonClip, type PersonLook, palette, sketchMesh } from '@tickwork/demo-kit';
import {
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  RingGeometry,
  SpotLight,
  Vector3,
} from 'three';
import type { PlayerId, PlayerSnapshot } from '../sim/protocol';
import { type Frame, placeBetween } from './frame';
import { colors } from './house/colors';
import { createHalo } from './house/halo';
import type { LightMap } from './house/light-map';

/** The colour of each seat's coat, ring and bar. */
export const PLAYER_COLORS: Record<PlayerId, string> = {
  1: palette.gold,
  2: palette.pink,
  3: palette.water,
  4: palette.green,
};

const CLIPS: Record<PlayerSnapshot['activity'], PersonClip> = {
  idle: 'idle',
  walking: 'walk',
  running: 'run',
  wrecking: 'work',
  hiding: 'idle',
  pinned: 'run',
  dead: 'idle',
};
/** The seconds in which the ghost's hand takes a head, and in which the body drops from it. */
const GRAB = 0.25;
const TORCH = { intensity: 21, range: 13, angle: 0.56, height: 1.9 };

function lookOf(id: PlayerId): PersonLook {
  const coat = PLAYER_COLORS[id];
  return {
    skin: id % 2 ? '#f0c39b' : '#a9704c',
    hair: id % 2 ? '#6b3f26' : '#2b2230',
    shirt: coat,
    trousers: '#3d4a6b',
    size: 0.95,
    head(sketch) {
      sketch.ball(coat, [0.66, 0.42, 0.62], [0, 0.22, -0.06]);
      if (id % 2) sketch.box(coat, [0.42, 0.04, 0.28], [0, 0.19, 0.3]);
      else sketch.lump(palette.white, 0.2, [0, 0.48, -0.06]);
    },
    torso: (sketch) => sketch.box(colors.wood, [0.4, 0.42, 0.22], [0, 0.32, -0.28]),
  };
}

/** Builds one player, with a hammer and a torch. Returns the function that draws them, or hides them once they have left. */
function showPlayer(
  id: PlayerId,
  parent: Object3D,
  lights: LightMap,
  ghostHand: Vector3,
): (frame: Frame) => void {
  const person = createPerson(lookOf(id), lights.material);
  person.hand.add(
    sketchMesh(lights.material, (sketch) => {
      sketch.box(colors.paleWood, [0.06, 0.06, 0.6], [0, 0, 0.2]);
      sketch.box(palette.stone, [0.15, 0.3, 0.15], [0, 0, 0.5]);
    }),
  );
  const arm = person.root.getObjectByName('leftArm') as Object3D;
  const lens = createHalo('#fff0c8', 0.9);
  lens.position.y = -0.72;
  arm.add(
    lens,
    sketchMesh(lights.material, (sketch) => sketch.taper(palette.stone, [0.17, 0.34, 0.17], [0, -0.52, 0])),
  );
  // The beam starts above the hand, where it lights more floor, and so their own body must not shade it.
  person.root.traverse((part) => Object.assign(part, { castShadow: false, receiveShadow: false }));
  const torch = new SpotLight('#ffedc4', 0, TORCH.range, TORCH.angle, 0.5, 0.6);
  torch.position.set(0, TORCH.height, 0.2);
  torch.target.position.set(0, 0, 4.4);
  torch.castShadow = true;
  torch.shadow.mapSize.setScalar(512);
  torch.shadow.normalBias = 0.04;
  torch.shadow.camera.near = 0.1;
  const ring = new Mesh(
    new RingGeometry(0.46, 0.53, 24).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ transparent: true, opacity: 0.7 }),
  );
  ring.position.y = 0.05;
  const root = Object.assign(new Group(), { name: `player-${id}` }).add(
    person.root,
    ring,
    torch,
    torch.target,
  );
  parent.add(root);
  const glow = lights.add({ x: 0, z: 0, color: '#ffe9cf', radius: 3, strength: 0 });
  const head = person.root.getObjectByName('head') as Object3D;
  const [toHand, headAt] = [new Vector3(), new Vector3()];
  let [hold, fall] = [0, 0];

  return ({ before, now, alpha, dt, time, calm }) => {
    const player = now.players.find((each) => each.id === id);
    root.visible = !!player;
    glow.strength = 0;
    if (!player) return;
    const { activity, hunted } = player;
    placeBetween(root, before.players.find((each) => each.id === id) ?? player, player, alpha);
    hold = activity === 'pinned' ? Math.min(hold + dt / GRAB, 1) : Math.max(hold - dt / GRAB, 0);
    fall = activity === 'dead' ? MathUtils.damp(fall, 1, 5, dt) : 0;
    person.root.visible = ring.visible = activity !== 'hiding';
    person.root.position.set(0, fall * 0.25, 0);
    person.root.rotation.x = (-fall * Math.PI) / 2 - hold * 0.3;
    person.play(now.phase === 'playing' ? CLIPS[activity] : 'idle');
    person.update(fall > 0.95 ? 0 : dt);
    // The body hangs from the hand, wherever the ghost's clip takes that. The sim's player stays where they stood.
    if (activity === 'pinned') {
      head.getWorldPosition(headAt);
      root.worldToLocal(toHand.copy(ghostHand)).sub(root.worldToLocal(headAt));
    }
    person.root.position.addScaledVector(toHand, hold);
    ring.material.color.set(hunted ? palette.red : PLAYER_COLORS[id]);

    const lit = player.torch && activity !== 'hiding' && activity !== 'dead';
    if (lit && activity !== 'wrecking') arm.rotation.x = -1.35;
    const failing = hunted && !calm ? Math.max(Math.sin(time * 13) * Math.sin(time * 4.7), 0) * 0.7 : 0;
    lens.visible = lit;
    torch.intensity = lit ? TORCH.intensity * (1 - failing) : 0;
    if (activity !== 'hiding')
      Object.assign(glow, { x: root.position.x, z: root.position.z, strength: lit ? 0.62 : 0.48 });
  };
}

/** Draws whoever is in the snapshot. A seat's model and torch are built when it is first taken. */
export function showPlayers(parent: Object3D, lights: LightMap, ghostHand: Vector3): (frame: Frame) => void {
  const seats = new Map<PlayerId, (frame: Frame) => void>();
  return (frame) => {
    for (const { id } of frame.now.players)
      if (!seats.has(id)) seats.set(id, showPlayer(id, parent, lights, ghostHand));
    for (const draw of seats.values()) draw(frame);
  };
}
