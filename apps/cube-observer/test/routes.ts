/** Waypoints that lead round the ponds and walls to each level's cubes. Shared with the browser tests. */
export function routeOf({ number, cubes }) {
  const [left, right] = cubes.blue.position.x < cubes.red.position.x ? ['blue', 'red'] : ['red', 'blue'];
  const at = (x, z) => ({ x, z });
  return [
    [left, right, 'gold'],
    [at(-6, 3.75), left, at(-5, -4), at(5.5, -4), right, at(5.5, -4), 'gold'],
    [
      at(-7.5, 4.5),
      at(-7.5, -5),
      left,
      at(-3, -4.5),
      right,
      at(7.2, -4.5),
      at(6.9, 4.5),
      at(0, 4.5),
      at(0, 1),
      'gold',
    ],
  ][number - 1];
}
