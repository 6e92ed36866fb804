import { MeshBasicMaterial, PropertyBinding } from 'three';
import { expect, test } from 'vitest';
import { createSkeletonAnimator } from '../src/view/skeleton-animator';
import { skeletonClips } from '../src/view/skeleton-clips';
import { createSkeletonRig } from '../src/view/skeleton-rig';

function figure() {
  const rig = createSkeletonRig(new MeshBasicMaterial(), new MeshBasicMaterial());
  const animator = createSkeletonAnimator(rig);
  animator.reset();
  return { rig, animator };
}

test('every track of every clip moves a joint of the rig', () => {
  const { rig } = figure();
  const tracks = Object.values(skeletonClips).flatMap((clip) => clip.tracks.map(({ name }) => name));
  expect(
    tracks.filter((name) => !rig.getObjectByName(PropertyBinding.parseTrackName(name).nodeName)),
  ).toEqual([]);
});

test.each([
  [1.5, 0.14],
  [2.25, 0.28],
  [3, 0.42],
])('at %f m/s, walk and run blend to a lean of %f', (speed, lean) => {
  const { rig, animator } = figure();
  animator.update(1, speed, undefined);
  expect(rig.getObjectByName('spine').rotation.x).toBeCloseTo(lean);
});

test('a clip fades in, death holds its last pose, and a reset stands it up at once', () => {
  const { rig, animator } = figure();
  const hips = rig.getObjectByName('hips').position;
  animator.update(1 / 60, 0, { clip: 'death', time: 5 });
  expect(hips.y).toSatisfy((y) => y < -0.1 && y > -0.5);
  animator.update(1, 0, { clip: 'death', time: 6 });
  expect(hips.y).toBeCloseTo(-0.8);
  animator.reset();
  animator.update(0, 0, undefined);
  expect(hips.y).toBeGreaterThan(-0.1);
});
