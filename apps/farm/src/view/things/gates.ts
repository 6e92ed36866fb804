import type { Sketch } from '@tickwork/demo-kit';
import { distance, headingOf } from '@tickwork/demo-kit/sim';
import { Group, MathUtils } from 'three';
import { type Doorway, exitsOf } from '../../sim/content/doors';
import { scenes } from '../../sim/content/scenes';
import type { Sim } from '../../sim/sim-types';
import { colors } from '../colors';
import { createLabel } from '../label';
import { type Layer, redrawn } from '../layer';
import type { Materials } from '../materials';
import { GATE_HALF_WIDTH } from '../scenery/land';
import { SIDES, spread } from '../scenery/site';

/** From a door's point to the boundary or wall that it is in. */
const TO_EDGE = 0.8;

function drawPadlock(sketch: Sketch, y: number): void {
  sketch.box(colors.red, [0.46, 0.4, 0.36], [0, y, 0]);
  sketch.box(colors.stone, [0.3, 0.07, 0.1], [0, y + 0.4, 0]);
  for (const side of SIDES) sketch.box(colors.stone, [0.07, 0.24, 0.1], [side * 0.12, y + 0.3, 0]);
}

/** Two leaves that swing out toward +Z. */
function drawGate(sketch: Sketch, half: number, isOpen: boolean): void {
  for (const side of SIDES) {
    sketch.within([side * half, 0, 0], () => {
      for (const y of [0.35, 0.85]) sketch.box(colors.white, [half, 0.12, 0.14], [(-side * half) / 2, y, 0]);
      for (const x of spread(half, Math.round(half * 3.5)))
        sketch.box(colors.white, [0.15, 1.05, 0.08], [x - (side * half) / 2, 0.62, 0]);
    }, [0, isOpen ? side * 1.75 : 0, 0]);
  }
  if (!isOpen) drawPadlock(sketch, 1.15);
}

function drawExit(sketch: Sketch, { from, to }: Doorway, isOpen: boolean): void {
  if (from !== 'home' && to !== 'home') drawGate(sketch, GATE_HALF_WIDTH, isOpen);
  else if (!isOpen) {
    // The farmhouse has a door of its own, which is barred.
    sketch.within([0, 0, -0.15], () => {
      for (const lean of SIDES)
        sketch.box(colors.plank, [2, 0.2, 0.1 + lean * 0.01], [0, 0.85, 0], [0, 0, lean * 0.6]);
      drawPadlock(sketch, 0.85);
    });
  }
}

/** The gates of the player's scene, shut while locked, each with a signpost. */
export function createGates(sim: Sim, materials: Materials): Layer {
  const exits = exitsOf(sim.cast.scene);
  const signs = exits
    .filter(({ from, to }) => from !== 'home' && to !== 'home')
    .map(({ fromAt, direction, to }) => ({
      to,
      // North or east of the road, out of the player's way.
      x: fromAt.x + direction.x * TO_EDGE + Math.abs(direction.z) * 2.3,
      z: fromAt.z + direction.z * TO_EDGE - Math.abs(direction.x) * 2.3,
      // Askew if it points north or south, or the camera would see only its edge.
      heading: headingOf(direction) - direction.z * 0.7,
    }));
  const gates = redrawn(
    materials.plain,
    () => exits.map(({ id }) => sim.map.isOpen(id)),
    (sketch, open) => {
      for (const [i, exit] of exits.entries()) {
        const { fromAt, direction } = exit;
        sketch.within(
          [fromAt.x + direction.x * TO_EDGE, 0, fromAt.z + direction.z * TO_EDGE],
          () => drawExit(sketch, exit, open[i]),
          [0, headingOf(direction), 0],
        );
      }
      for (const { x, z, heading } of signs) {
        sketch.within([x, 0, z], () => {
          sketch.box(colors.wood, [0.15, 2.2, 0.15], [0, 1.1, 0]);
          sketch.box(colors.sand, [0.2, 0.36, 0.95], [0, 1.85, 0]);
          sketch.wedge(colors.sand, [0.56, 0.36, 0.2], [0, 1.85, 0.64], [0, Math.PI / 2, Math.PI / 2]);
        }, [0, heading, 0]);
      }
    },
  );
  const labels = signs.map(({ x, z, to }) => {
    const label = createLabel(scenes[to].name, colors.wood);
    label.position.set(x, 2.3, z);
    return label;
  });
  return {
    root: new Group().add(gates.root, ...labels),
    update(frame) {
      gates.update(frame);
      // From afar, a label would seem to belong to whatever roof is in front of it.
      for (const { material, position } of labels)
        material.opacity = 1 - MathUtils.smoothstep(distance(position, sim.cast.player.position), 13, 15);
    },
  };
}
