import { createSenses } from '@tickwork/perception';
import { expect, test } from 'vitest';
import { muffleByPath } from '../src/hearing';
import { at, createLevel } from './level';

function listen(rows) {
  const { mesh } = createLevel(rows);
  const senses = createSenses({ hearing: { range: 20, muffle: muffleByPath(mesh) } });
  const hear = (position, loudness = 1) => senses.hear({ position: at(0.5, 0.5) }, { position, loudness });
  return { mesh, hear };
}

test('in the open, and over mud, a sound carries as it does with no muffle', () => {
  const { mesh, hear } = listen(['..~~~~~....', '...........']);
  mesh.setCost('mud', 50);
  expect(hear(at(10.5, 0.5))).toBeCloseTo(0.5);
  expect(hear(at(0.5, 0.5))).toBe(1);
});

test('round a corner it is as faint as the way is long', () => {
  const { mesh, hear } = listen(['..#..', '..#..', '..#..', '..#..', '.....']);
  const { length } = mesh.findPath(at(0.5, 0.5), at(4.5, 0.5));
  expect(length).toBeGreaterThan(9);
  expect(hear(at(4.5, 0.5))).toBeCloseTo(1 - length / 20);
  expect(hear(at(4.5, 0.5), 0.4)).toBe(0);
});

test('a closed door halves its range, unless the way round is better', () => {
  const shut = listen(['...+...', '...#...']);
  expect(shut.hear(at(6.5, 0.5))).toBeCloseTo(0.7);
  shut.mesh.close('door');
  expect(shut.hear(at(6.5, 0.5))).toBeCloseTo(0.4);

  const ajar = listen(['...+...', '...#...', '.......']);
  ajar.mesh.close('door');
  expect(ajar.hear(at(6.5, 0.5))).toBeGreaterThan(0.6);
});

test('only a loud sound comes through a wall, or from off the mesh', () => {
  const { hear } = listen(['...#...']);
  for (const source of [at(6.5, 0.5), at(0.5, 0.5, 6)]) {
    expect(hear(source)).toBe(0);
    expect(hear(source, 4)).toBeCloseTo(0.5);
  }
});
