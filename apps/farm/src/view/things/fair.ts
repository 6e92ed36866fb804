import { type Sketch, sketchMesh } from '@tickwork/demo-kit';
import { distance, type GroundPoint, headingOf } from '@tickwork/demo-kit/sim';
import { createRandom } from '@tickwork/replay/math';
import { Group } from 'three';
import { scenes } from '../../sim/content/scenes';
import type { Sim } from '../../sim/sim-types';
import { FAIR } from '../../sim/systems/fair';
import { colors } from '../colors';
import { createLabel } from '../label';
import type { Layer } from '../layer';
import type { Materials } from '../materials';
import { oval, QUARTER, spread } from '../scenery/site';

const BRIGHT = [colors.red, colors.yellow, colors.blue, colors.pink, colors.white, colors.green];
const { props } = scenes.town;
const [WELL] = props.filter(({ kind }) => kind === 'well');
/** In metres: where the strings leave the pole and meet a lamp, and how far from the pole they reach. */
const [POLE_TOP, LAMP_TOP, REACH] = [6.2, 3.1, 15];

/** The pole rises from the well, so the fair needs no ground of its own and changes no walk. */
function drawPole(sketch: Sketch): void {
  for (let band = 0; band < 9; band++)
    sketch.drum(band % 2 ? colors.white : colors.red, [0.24, 0.45, 0.24], [0, POLE_TOP - band * 0.45, 0]);
  sketch.ball(colors.gold, 0.5, [0, POLE_TOP + 0.4, 0]);
  for (const [i, angle] of spread(2 * Math.PI, 18).entries()) {
    const [x, z] = [Math.sin(angle) * 0.9, Math.cos(angle) * 0.9];
    sketch.lump(i % 2 ? colors.pink : colors.leaf, 0.42, [x, POLE_TOP - 0.7, z]);
    sketch.box(BRIGHT[i % BRIGHT.length], [0.12, 1.3, 0.02], [x, POLE_TOP - 1.45, z], [0, angle, 0]);
  }
}

/** Flags from the pole to a lamp, and balloons on the lamp. */
function drawString(sketch: Sketch, lamp: GroundPoint): void {
  const [length, drop] = [distance(WELL, lamp), POLE_TOP - LAMP_TOP];
  const count = Math.round(length / 0.55);
  const heading = headingOf({ x: lamp.x - WELL.x, z: lamp.z - WELL.z });
  sketch.within([0, 0, 0], () => {
    for (const [i, offset] of spread(1, count).entries()) {
      const left = 0.5 - offset;
      const slope = (2 * drop * left) / length;
      sketch.within([(1 - left) * length, LAMP_TOP + drop * left ** 2, 0], () => {
        sketch.box(colors.cream, [(Math.hypot(1, slope) * length) / count, 0.03, 0.03]);
        sketch.cone(BRIGHT[i % BRIGHT.length], [0.36, 0.45, 0.22], [0, -0.23, 0], [Math.PI, 0, 0]);
      }, [0, 0, -Math.atan(slope)]);
    }
    for (const [i, lean] of spread(1.5, 3).entries())
      sketch.within([length, LAMP_TOP, 0], () => {
        sketch.box(colors.cream, [0.02, 0.8, 0.02], [0, 0.4, 0]);
        sketch.ball(BRIGHT[(i + count) % BRIGHT.length], [0.52, 0.62, 0.52], [0, 1.05, 0]);
      }, [lean / 2, 0, lean]);
  }, [0, heading - QUARTER, 0]);
}

function drawPetals(sketch: Sketch): void {
  const random = createRandom(1);
  for (const [i, angle] of spread(2 * Math.PI, 260).entries()) {
    const radius = 1.5 + 5.5 * random();
    sketch.face(
      BRIGHT[i % BRIGHT.length],
      oval([Math.sin(angle) * radius, 0.06, Math.cos(angle) * radius], 0.2, 0.2, 5),
    );
  }
}

/** The town square's maypole, flags, balloons and petals, on the day of the fair. */
export function createFair(sim: Sim, materials: Materials): Layer {
  const finery = sketchMesh(materials.plain, (sketch) => {
    drawPole(sketch);
    drawPetals(sketch);
    for (const prop of props)
      if (prop.kind === 'lamp' && distance(prop, WELL) < REACH) drawString(sketch, prop);
  });
  const sign = createLabel(FAIR, '#c2497a');
  sign.position.y = POLE_TOP + 0.7;
  sign.scale.multiplyScalar(1.4);
  const root = new Group().add(finery, sign);
  root.position.set(WELL.x, 0, WELL.z);
  return {
    root,
    update() {
      root.visible = sim.fair === 'today';
    },
  };
}
