// Routing by brute force: lists every way that uses no crossing twice, and knows nothing of caches.

export function lengthOf(points) {
  return points.slice(1).reduce((sum, p, i) => sum + Math.hypot(p.x - points[i].x, p.z - points[i].z), 0);
}

export function modelRoute({ doors, walk }, closed, from, to, { keys = [], closedDoors = 'avoid' } = {}) {
  const [start, goal] = [from, to].map((end) => (typeof end === 'string' ? { scene: end } : end));
  const crossings = doors.flatMap((door) => {
    const back = { ...door, from: door.to, to: door.from, fromAt: door.toAt, toAt: door.fromAt };
    return door.oneWay
      ? [{ ...door, rank: `${door.id}a` }]
      : [
          { ...door, rank: `${door.id}a` },
          { ...back, rank: `${door.id}b` },
        ];
  });
  const barred = ({ id, key }) => (closedDoors === 'avoid' && closed.has(id)) || (key && !keys.includes(key));
  const stroll = (scene, a, b) => {
    if (!a || !b || (a.x === b.x && a.z === b.z)) return 0;
    const points = walk ? walk(scene, a, b) : [a, b];
    if (!points) return Infinity;
    return start.position || goal.position ? Math.round(lengthOf(points) * 1e6) : 0;
  };
  const ways = [];
  const extend = (path, scene, position, weight) => {
    const last = scene === goal.scene ? stroll(scene, position, goal.position) : Infinity;
    if (last < Infinity)
      ways.push({ path, weight: weight + last, name: path.map(({ rank }) => rank).join('') });
    for (const next of crossings) {
      if (next.from !== scene || path.includes(next)) continue;
      const step = stroll(scene, position, next.fromAt) + Math.max(Math.round(next.cost * 1e6), 1);
      if (step < Infinity) extend([...path, next], next.to, next.toAt, weight + step);
    }
  };
  extend([], start.scene, start.position, 0);
  const count = ({ path }) => path.filter(barred).length;
  const fewest = ways.reduce((least, way) => Math.min(least, count(way)), Infinity);
  const best = ways
    .filter((way) => count(way) === fewest)
    .sort((a, b) => a.weight - b.weight || (a.name < b.name ? -1 : 1));
  if (fewest === 0)
    return { doors: best[0].path.map(({ id, to }) => `${id} to ${to}`), cost: best[0].weight / 1e6 };
  return {
    blockedBy: [...new Set(best.flatMap(({ path }) => path.filter(barred).map(({ id }) => id)))].sort(),
  };
}
