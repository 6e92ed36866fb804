import { expect, test } from 'vitest';
import { findRefuge } from '../src/flee';
import { apart, at, checkReloads, createLevel, field } from './level';

const HOUSE = [
  '........#...........',
  '........#...........',
  '........#...........',
  '........#...........',
  '........#...........',
  '........+...........',
  '........#...........',
];

function flee(mesh, agent, threat) {
  const refuge = findRefuge(mesh, agent, threat);
  if (refuge) agent.moveTo(refuge);
}

test('in the open it runs straight away', () => {
  const { mesh, add } = createLevel(field(40, 40));
  const refuge = findRefuge(mesh, add(20, 20), at(17, 20));
  expect(refuge.x).toBeGreaterThan(30);
});

test('it leaves by the door, where running straight away would end in a corner', () => {
  const { mesh, add, run } = createLevel(HOUSE);
  const [hen, fox] = [add(6.5, 2), add(2, 4, { speed: 2 })];
  fox.follow(hen);
  let nearest = Infinity;
  run(5, (step) => {
    if (step % 30 === 0) flee(mesh, hen, fox.position);
    nearest = Math.min(nearest, apart(hen.position, fox.position));
  });
  expect(hen.position.x).toBeGreaterThan(16);
  expect(nearest).toBeGreaterThan(2);
});

test('it does not run past the threat, and says when it is cornered', () => {
  const { mesh, add } = createLevel(field(30, 1));
  expect(findRefuge(mesh, add(4, 0.5), at(6, 0.5)).x).toBeLessThan(2);
  expect(findRefuge(mesh, add(1, 0.5), at(3, 0.5))).toBeUndefined();
});

test('it takes a locked door only with the key', () => {
  const { mesh, add } = createLevel(HOUSE);
  mesh.close('door');
  expect(findRefuge(mesh, add(6, 5), at(2, 5)).x).toBeLessThan(8);
  expect(findRefuge(mesh, add(6, 5, { keys: ['door'] }), at(2, 5)).x).toBeGreaterThan(9);
});

test('it runs from a threat that is off the mesh, or on top of it', () => {
  const { mesh, add } = createLevel(field(30, 3));
  const hen = add(10, 1.5);
  expect(findRefuge(mesh, hen, at(7, 1.5, 6)).x).toBeGreaterThan(20);
  expect(apart(findRefuge(mesh, hen, hen.position), hen.position)).toBeGreaterThan(10);
});

test('it is the same after a reload', () => {
  const setUp = (add) => ({ hen: add(6.5, 2).id, fox: add(2, 4).id });
  const verdict = checkReloads(HOUSE, setUp, ({ mesh, crowd, state }, tick) => {
    const [hen, fox] = [crowd.get(state.hen), crowd.get(state.fox)];
    if (tick === 0) fox.follow(hen);
    if (tick % 30 === 0) flee(mesh, hen, fox.position);
  });
  expect(verdict).toEqual({ status: 'same' });
});
