import { palette, Sketch } from '@tickwork/demo-kit';
import { distance, type GroundPoint, headingOf } from '@tickwork/demo-kit/sim';
import type { SightOptions } from '@tickwork/perception';
import { createSensesOverlay } from '@tickwork/perception/three';
import { Group, Mesh, MeshBasicMaterial, type Object3D } from 'three';
import type { GhostSnapshot } from '../sim/protocol';

/** All of it lies just over the floor, where it lines up with feet and doorways. */
const HEIGHT = 0.08;

/** The colours of the marks, which the inspector's key repeats. */
export const MARKS = {
  'clear ray': palette.red,
  'blocked ray': palette.orange,
  path: palette.water,
  'last known': palette.purple,
} as const;

function drawLine(sketch: Sketch, color: string, from: GroundPoint, to: GroundPoint, dashed = false): void {
  const length = distance(from, to);
  const draw = (): void => {
    const [dash, pitch] = dashed ? [0.18, 0.4] : [length, Infinity];
    for (let at = 0; at < length; at += pitch) sketch.box(color, [0.07, 0.01, dash], [0, 0, at + dash / 2]);
  };
  sketch.within([from.x, HEIGHT, from.z], draw, [0, headingOf({ x: to.x - from.x, z: to.z - from.z }), 0]);
}

function drawMarks({ position, path, rays, memories }: GhostSnapshot): Sketch {
  const sketch = new Sketch();
  for (let i = 1; i < path.length; i++) drawLine(sketch, MARKS.path, path[i - 1], path[i], true);
  for (const { result, to, hit } of rays) {
    if (result === 'seen') drawLine(sketch, MARKS['clear ray'], position, to);
    if (!hit) continue;
    drawLine(sketch, MARKS['blocked ray'], position, hit.point);
    for (const turn of [-1, 1])
      sketch.box(
        MARKS['blocked ray'],
        [0.12, 0.01, 0.7],
        [hit.point.x, HEIGHT, hit.point.z],
        [0, (turn * Math.PI) / 4, 0],
      );
  }
  for (const { position: at } of memories)
    for (let side = 0; side < 4; side++)
      sketch.within(
        [at.x, HEIGHT, at.z],
        () => sketch.box(MARKS['last known'], [0.5, 0.01, 0.09], [0, 0, 0.68]),
        [0, ((side + 0.5) * Math.PI) / 2, 0],
      );
  return sketch;
}

/** Draws on the floor what the ghost senses and plans. Returns the function that updates it, or hides it when given nothing. */
export function showSenses(parent: Object3D): (ghost: GhostSnapshot | undefined) => void {
  const senses: { sight?: SightOptions; alertRange?: number } = {};
  const cone = createSensesOverlay(senses, { opacity: 0.11, groundHeight: HEIGHT });
  const marks = new Mesh(
    undefined,
    new MeshBasicMaterial({ vertexColors: true, depthTest: false, transparent: true, fog: false }),
  );
  const root = Object.assign(new Group(), { name: 'ghost-senses' }).add(cone.object, marks);
  parent.add(root);
  return (ghost) => {
    root.visible = ghost !== undefined;
    if (!ghost) return;
    const { eye, range, fieldOfView, alertDistance } = ghost.cone;
    senses.sight = { range, fieldOfView };
    senses.alertRange = alertDistance;
    const forward = { x: Math.sin(ghost.heading), y: 0, z: Math.cos(ghost.heading) };
    cone.update({ position: eye, forward }, Math.max(0, ...ghost.rays.map(({ awareness }) => awareness)));
    marks.geometry.dispose();
    marks.geometry = drawMarks(ghost).toGeometry();
  };
}
