import type { Stage } from '@tickwork/demo-kit';
import { createSun } from '@tickwork/time-tracker';
import { createDayNightRig, type DayNightLooks } from '@tickwork/time-tracker/three';
import { Color, MathUtils, Vector3 } from 'three';
import type { Sim } from '../../sim/sim-types';
import type { Materials } from '../materials';

// Brighter than life at twilight and at night, since the game goes on.
const LOOKS: DayNightLooks = {
  day: { lightIntensity: 2.3, ambient: '#d6e4ff', ambientIntensity: 1.55 },
  twilight: {
    light: '#ffbd78',
    lightIntensity: 3.7,
    ambient: '#c9b6e2',
    ambientIntensity: 1.55,
    horizon: '#f5b08c',
  },
  night: { light: '#8fa8ff', lightIntensity: 0.75, ambient: '#6880cf', ambientIntensity: 1.3 },
};
/** Keeps the light off the horizon and to the south, so that fronts are lit and one tree cannot shade the whole town. */
const LIFT = new Vector3(0, 17, 20);
const [OVERCAST, MIST, PANE, LAMP] = ['#b4c8ea', '#93a3b5', '#8cc3de', '#ffd37a'].map(
  (color) => new Color(color),
);

/** Lights the stage by the clock and the weather. `update` eases the weather in, or cuts to it for a `dt` of `Infinity`. */
export function createDaylight(
  sim: Sim,
  stage: Stage,
  materials: Materials,
  focus: Vector3,
): { update(dt: number): void } {
  stage.sun.visible = stage.skyLight.visible = false;
  const sun = createSun({ calendar: sim.clock.calendar, sunrise: '05:35', daylight: { hours: 13.75 } });
  const rig = createDayNightRig({
    scene: stage.scene,
    clock: sim.clock,
    sun,
    shadowRadius: 32,
    looks: LOOKS,
  });
  // The camera never looks up.
  rig.sky.visible = false;
  rig.light.shadow.radius = 2;
  let cloud = 0;
  return {
    update(dt) {
      cloud = MathUtils.damp(cloud, Number(sim.raining), 1, dt);
      rig.focus.set(Math.round(focus.x), 0, Math.round(focus.z) - 4);
      // A restore replaces the clock, so the rig is told the time.
      rig.update(sim.clock.minutes);
      const dayCloud = cloud * (1 - rig.darkness);
      rig.light.position.add(LIFT);
      rig.light.intensity *= 1 - 0.62 * cloud;
      rig.light.color.lerp(OVERCAST, 0.8 * dayCloud);
      rig.light.shadow.intensity = 1 - 0.5 * cloud;
      rig.ambient.color.lerp(OVERCAST, 0.85 * dayCloud);
      rig.ambient.groundColor.lerp(rig.ambient.color, 0.3);
      rig.ambient.intensity *= 1 + 0.12 * cloud;
      stage.fog.color.lerp(MIST, dayCloud);
      stage.fog.near -= 8 * cloud;
      stage.fog.far -= 25 * cloud;

      const dusk = 1 - MathUtils.smoothstep(rig.sunDirection.y, 0, 0.3);
      // Haze takes the colour of the low sun.
      stage.fog.near -= 9 * dusk;
      const isHome = sim.cast.scene === 'home';
      materials.lamps.value = Math.max(0.45 * dusk + 0.55 * rig.darkness, 0.3 * cloud, isHome ? 0.3 : 0);
      if (isHome) materials.glass.color.copy(stage.fog.color);
      else
        materials.glass.color.lerpColors(PANE, LAMP, MathUtils.smoothstep(Math.max(dusk, cloud), 0.1, 0.4));
    },
  };
}
