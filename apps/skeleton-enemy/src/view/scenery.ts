import { Sketch, type Stage } from '@tickwork/demo-kit';
import { createRandom } from '@tickwork/replay/math';
import { Color, Mesh, MeshBasicMaterial, PlaneGeometry, PointLight } from 'three';
import { obstacles, yard } from '../sim/graveyard';
import { drawGrounds } from './grounds';
import { createGlow, glowTexture, night, sketched } from './look';
import { createNightSky } from './night-sky';
import { stonework } from './stonework';

/** Builds the moonlit graveyard, and returns the function that stirs its flames and mist. */
export function showScenery(stage: Stage): (dt: number) => void {
  const { scene, fog, sun, skyLight } = stage;
  stage.castShadowsAround({ x: (yard.west + yard.east) / 2, y: 0, z: (yard.north + yard.south) / 2 }, 30);
  scene.background = new Color(night.fog);
  scene.add(createNightSky());
  fog.color.set(night.fog);
  sun.color.set(night.moon);
  sun.intensity = 1.9;
  skyLight.color.set('#6f7fd6');
  skyLight.groundColor.set('#3a3358');
  skyLight.intensity = 0.95;

  const random = createRandom(7);
  const sketch = new Sketch();
  const tools = { sketch, lit: new Sketch(sketch), random };
  drawGrounds(tools);
  for (const obstacle of obstacles)
    sketch.within([obstacle.x, 0, obstacle.z], () => stonework[obstacle.kind](obstacle, tools));
  scene.add(
    sketch.toMesh(sketched()),
    new Mesh(tools.lit.toGeometry(), new MeshBasicMaterial({ vertexColors: true })),
  );

  const flames = obstacles
    .filter(({ kind }) => kind === 'lantern')
    .map(({ x, z, height }) => {
      const light = new PointLight(night.flame, 0, 7, 1.4);
      light.position.set(x, height + 0.9, z + 0.2);
      scene.add(light.add(createGlow(night.flame, 2).translateY(-0.65)));
      return light;
    });

  const sheet = new PlaneGeometry(16, 9).rotateX(-Math.PI / 2);
  const haze = new MeshBasicMaterial({
    map: glowTexture(),
    color: night.moon,
    transparent: true,
    opacity: 0.2,
    depthWrite: false,
  });
  const mists = Array.from({ length: 12 }, (_, i) => {
    const mist = new Mesh(sheet, haze);
    mist.position.set(0, 0.3 + random() * 0.3, yard.north + i * 3);
    scene.add(mist);
    return { mist, phase: random() * 2 * Math.PI };
  });

  let time = 0;
  return (dt) => {
    time += dt;
    for (const [i, flame] of flames.entries())
      flame.intensity = 9 + Math.sin(time * 9 + i) * 0.5 + Math.sin(time * 23 + i * 3) * 0.35;
    for (const { mist, phase } of mists)
      mist.position.x = (yard.west + yard.east) / 2 + Math.sin(time * 0.025 + phase) * 18;
  };
}
