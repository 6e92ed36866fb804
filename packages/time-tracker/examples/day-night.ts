import { createClock } from '@tickwork/time-tracker';
import { createDayNightRig } from '@tickwork/time-tracker/three';
import { Fog, Scene } from 'three';

const scene = new Scene();
scene.fog = new Fog(0xffffff, 30, 120); // you choose the distances, and the rig the colour
const clock = createClock({ start: '12:00' });
const rig = createDayNightRig({ scene, clock, looks: { night: { horizon: 0x102040 } } });

clock.skipTo('00:00');
rig.update(); // once a frame, before drawing
console.log(rig.darkness, scene.fog.color.getHexString()); // => 1 102040
