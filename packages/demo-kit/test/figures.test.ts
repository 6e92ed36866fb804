import { AnimationClip, Box3, Group, MeshBasicMaterial, NumberKeyframeTrack, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createAnimator, createClip, createPerson, Sketch } from '../src';

const rounded = (vector: Vector3) => vector.toArray().map((value) => Math.round(value * 1000) / 1000 + 0);

test.each(['box', 'wedge'] as const)('a %s fills its size, in the frame that it is drawn in', (shape) => {
  const sketch = new Sketch();
  sketch.box('red', 100);
  const bounds = sketch.measure(() =>
    sketch.within([10, 0, 0], () => sketch[shape]('red', [2, 4, 6], [0, 2, 1]), [0, Math.PI / 2, 0]),
  );
  expect([bounds.min, bounds.max].map(rounded)).toEqual([
    [8, 0, -1],
    [14, 4, 1],
  ]);
});

test('a sketch shares its frame, but not its shapes, with its leader', () => {
  const leader = new Sketch();
  const follower = new Sketch(leader);
  leader.within([1, 2, 3], () => follower.box('blue', 1));
  const { position, color } = follower.toGeometry().attributes;
  expect(rounded(new Box3().setFromArray(position.array).getCenter(new Vector3()))).toEqual([1, 2, 3]);
  expect([...color.array.slice(0, 3)]).toEqual([0, 0, 1]);
  expect(leader.toGeometry().attributes.position.count).toBe(0);
  expect(rounded(follower.locate([0, 0, 0]))).toEqual([0, 0, 0]);
});

test('a person swings their legs only while walking, and fades back to standing', () => {
  const look = { skin: 'tan', hair: 'brown', shirt: 'red', trousers: 'blue' };
  const person = createPerson(look, new MeshBasicMaterial());
  const swingAfter = (seconds: number) => {
    person.update(seconds);
    return person.root.getObjectByName('leftLeg')?.rotation.x;
  };
  expect(swingAfter(0.2)).toBe(0);
  person.play('walk');
  expect(swingAfter(0.2)).toBeGreaterThan(0.5);
  person.play('idle');
  expect(swingAfter(0.05)).toBeGreaterThan(0.1);
  expect(swingAfter(0.2)).toBeCloseTo(0);
});

test('a held clip takes its time from outside, blends by weight, and runs again when played anew', () => {
  const root = new Group().add(Object.assign(new Group(), { name: 'arm' }));
  const animator = createAnimator(root, {
    rest: createClip('rest', 1, { 'arm.position[x]': [0, 0] }),
    reach: new AnimationClip('reach', 2, [new NumberKeyframeTrack('arm.position[x]', [0, 2], [0, 8])]),
  });
  const reachAfter = (seconds: number) => {
    animator.settle();
    animator.update(seconds);
    return root.children[0].position.x;
  };
  animator.play('reach');
  animator.hold('reach', 0.5);
  expect(reachAfter(1)).toBeCloseTo(2);
  animator.hold('reach', 9);
  animator.blend({ rest: 0.25, reach: 0.75 });
  expect(reachAfter(1)).toBeCloseTo(6);
  animator.play('reach');
  expect(reachAfter(1)).toBeCloseTo(4);
});
