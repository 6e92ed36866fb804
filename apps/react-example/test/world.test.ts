import { act, create } from '@react-three/test-renderer';
import { createElement, StrictMode } from 'react';
import { BufferGeometry, type InstancedMesh } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { createSim, type Sim } from '../src/sim';
import { useScore } from '../src/use-score';
import { World } from '../src/world';

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
afterEach(() => vi.restoreAllMocks());

async function mount(sim: Sim) {
  const scores: number[] = [];
  function Score(props: { sim: Sim }): null {
    scores.push(useScore(props.sim));
    return null;
  }
  const tree = (shown: Sim) =>
    createElement(
      StrictMode,
      null,
      createElement(World, { sim: shown }),
      createElement(Score, { sim: shown }),
    );
  // Fiber's own provider is the root, and React runs effects twice only for what mounts inside an existing StrictMode.
  const renderer = await create(createElement(StrictMode));
  await renderer.update(tree(sim));
  const find = (name: string) => renderer.scene.findByProps({ name });
  return {
    scores,
    object: (name: string) => find(name).instance,
    click: (x: number) => renderer.fireEvent(find('floor'), 'pointerDown', { point: { x, y: 0, z: 0 } }),
    show: (next: Sim) => renderer.update(tree(next)),
    unmount: () => renderer.unmount(),
    // One frame a call: the test renderer would run each subscriber for all frames before the next subscriber.
    play: (frames: number, fps: number) =>
      act(async () => {
        for (let frame = 0; frame < frames; frame++) await renderer.advanceFrames(1, 1 / fps);
      }),
  };
}

const listeners = ({ events }: Sim): number[] => [
  events.listeners('stepping').length,
  events.listeners('scored').length,
];

test('a click moves the mesh, alike at 30 and 144 fps', async () => {
  const reached: number[] = [];
  for (const fps of [30, 144]) {
    const sim = createSim();
    const page = await mount(sim);
    await page.click(4);
    await page.play(fps / 2, fps);
    reached.push(sim.walker.position.x);
    expect(page.object('walker').position.x).toBeGreaterThan(1);
    await page.unmount();
  }
  expect(reached[0]).toBe(reached[1]);
});

test('the mesh moves on frames that run no step', async () => {
  const page = await mount(createSim());
  await page.click(4);
  await page.play(120, 240);
  for (let frame = 0; frame < 8; frame++) {
    const before = page.object('walker').position.x;
    await page.play(1, 240);
    expect(page.object('walker').position.x - before).toBeCloseTo(3.5 / 240);
  }
  await page.unmount();
});

test('an arrival renders the score and draws the sparks; other frames render nothing', async () => {
  const page = await mount(createSim());
  const sparks = page.object('sparks').children[0] as InstancedMesh;
  await page.click(1);
  await page.play(45, 60);
  expect([page.scores.at(-1), sparks.count]).toEqual([1, 12]);
  const renders = page.scores.length;
  await page.play(90, 60);
  expect([page.scores.length, sparks.count]).toEqual([renders, 0]);
  await page.unmount();
});

test("StrictMode's second mount leaves one of everything, and unmounting leaves nothing", async () => {
  const disposed = vi.spyOn(BufferGeometry.prototype, 'dispose');
  const sim = createSim();
  const page = await mount(sim);
  const group = page.object('sparks');
  expect(disposed).toHaveBeenCalledTimes(1); // the first mount's geometry
  expect([listeners(sim), group.children.length]).toEqual([[1, 1], 1]);
  const { geometry } = group.children[0] as InstancedMesh;
  await page.unmount();
  expect([listeners(sim), group.children.length]).toEqual([[0, 0], 0]);
  expect(disposed.mock.contexts).toContain(geometry);
});

test('a new sim takes the place of the old', async () => {
  const [old, next] = [createSim(), createSim()];
  const page = await mount(old);
  await page.show(next);
  await page.click(-2);
  await page.play(90, 60);
  expect(page.object('walker').position.x).toBeCloseTo(-2, 1);
  expect([listeners(old), old.score(), page.scores.at(-1)]).toEqual([[0, 0], 0, 1]);
  await page.unmount();
});
