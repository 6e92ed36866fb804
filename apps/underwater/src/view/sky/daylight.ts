import type { Clock, Sun } from '@tickwork/time-tracker';
import { createDayNightRig, type DayNightLooks } from '@tickwork/time-tracker/three';
import { Color, MathUtils, type Scene, type Vector3 } from 'three';
import type { Atmosphere } from '../atmosphere';

const { smoothstep } = MathUtils;

const LOOKS: DayNightLooks = {
  day: { zenith: '#2f86e0', horizon: '#c2e8f7', lightIntensity: 2.3, ambientIntensity: 1.45 },
  twilight: { zenith: '#34488f', horizon: '#ffb066', ambient: '#e6b9c4', ambientIntensity: 1.8 },
  night: {
    zenith: '#070d2b',
    horizon: '#223769',
    light: '#86a8ff',
    lightIntensity: 1.3,
    ambient: '#5c7ee6',
    ambientIntensity: 1.2,
  },
};

const colors = (...names: string[]): Color[] => names.map((name) => new Color(name));
/** The water's colours by day, in twilight and by night. */
const WATER = {
  uShallow: colors('#1fc4dc', '#3f9fb4', '#12507e'),
  uDeep: colors('#0a62b4', '#1e437f', '#07204d'),
  uSeaLight: colors('#f4fffa', '#e6bfae', '#4a72c4'),
};
const WATER_KEYS = Object.keys(WATER) as (keyof typeof WATER)[];

/** Lights the world for a time of day. Nothing eases, so it is right at once after a skip. */
export type Daylight = (minutes: number, eye: Vector3) => void;

/** Adds time-tracker's rig for the lights and the sky's colours, and derives the water's from it. */
export function createDaylight(
  scene: Scene,
  atmosphere: Atmosphere,
  options: { clock: Pick<Clock, 'minutes' | 'calendar'>; sun: Sun; sunriseHeading: number },
): Daylight {
  const rig = createDayNightRig({ scene, ...options, tilt: 0.4, shadowRadius: 45, looks: LOOKS });
  // The rig's dome knows nothing of water.
  rig.sky.visible = false;
  rig.light.shadow.mapSize.setScalar(1024);
  rig.light.shadow.normalBias = 0.15;
  const { uniforms } = atmosphere;

  return (minutes, eye) => {
    rig.focus.copy(eye).divideScalar(4).round().multiplyScalar(4);
    rig.update(minutes);
    // Shadows do not reach under water, so a diver need not pay for them.
    rig.light.shadow.autoUpdate = eye.y > 0 || !rig.light.shadow.map;
    const height = rig.sunDirection.y;
    const twilight = 1 - smoothstep(Math.abs(height), 0, height >= 0 ? 0.42 : 0.28);
    uniforms.uTwilight.value = twilight;
    uniforms.uNight.value = rig.darkness;
    uniforms.uLamp.value = Math.max(rig.darkness, smoothstep(-eye.y, 18, 42));
    uniforms.uSun.value.copy(rig.sunDirection);
    uniforms.uKey.value.copy(rig.sunDirection).multiplyScalar(height >= 0 ? 1 : -1);
    const strength = height >= 0 ? smoothstep(height, 0, 0.02) : 0.7 * smoothstep(-height, 0, 0.15);
    uniforms.uKeyColor.value.copy(rig.light.color).multiplyScalar(strength);
    uniforms.uDirect.value.copy(rig.light.color).multiplyScalar(rig.light.intensity / Math.PI);
    uniforms.uAmbient.value.copy(rig.ambient.color).multiplyScalar(rig.ambient.intensity / Math.PI);
    uniforms.uZenith.value.copy(rig.zenithColor);
    uniforms.uHorizon.value.copy(rig.horizonColor);
    for (const key of WATER_KEYS)
      uniforms[key].value.lerpColors(WATER[key][height >= 0 ? 0 : 2], WATER[key][1], twilight);
  };
}
