import { createCloud, mergeParts } from '@tickwork/demo-kit';
import { createRandom } from '@tickwork/replay/math';
import { Group, type Object3D } from 'three';

/** A ring of clouds below the island. Turn it to make them drift. */
export function createClouds(): Object3D {
  const random = createRandom(4);
  const ring = new Group();
  for (let i = 0; i < 26; i++) {
    const cloud = createCloud(random);
    const [angle, radius] = [i * 2.4, 13 + random() * 30];
    cloud.position.set(Math.cos(angle) * radius, -9 - random() * 12, Math.sin(angle) * radius);
    ring.add(cloud);
  }
  const clouds = mergeParts(ring);
  clouds.castShadow = clouds.receiveShadow = false;
  clouds.material.emissive.set('#55606e');
  return clouds;
}
