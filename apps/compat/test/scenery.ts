// What the scenes in formats/ share.

export const at = (x, z = 0, y = 0) => ({ x, y, z });

export const box = (x, z, width, depth, heading = 0) => ({
  centre: at(x, z, 1),
  size: { x: width, y: 4, z: depth },
  heading,
});

/** Some of an object's fields, getters included. */
export const fieldsOf = (object, names) =>
  Object.fromEntries(names.split(' ').map((name) => [name, object[name]]));

/** A copy with its numbers to four places, since a later release may add them up in another order. */
export const rounded = (data) =>
  JSON.parse(JSON.stringify(data, (_, value) => (typeof value === 'number' ? +value.toFixed(4) : value)));

/** Two yards with a door between them, mud in the second, and a roof that only links lead to. */
export const YARDS = {
  positions: [0, 10, 11, 16, 20, 24, 30].flatMap((x) => [0, 10].flatMap((z) => [x, x > 20 ? 3 : 0, z])),
  polygons: [0, 2, 4, 6, 10].map((i) => [i, i + 2, i + 3, i + 1]),
  gates: { door: [1] },
  areas: { mud: { polygons: [2], cost: 2 } },
  links: [
    { name: 'ladder', from: at(19, 2), to: at(25, 2, 3), cost: 4 },
    { name: 'chute', from: at(25, 8, 3), to: at(19, 8), oneWay: true, gate: 'hatch' },
  ],
};

/** What an agent shows of itself. */
export const agentOf = (agent, more = '') =>
  rounded(
    fieldsOf(
      agent,
      `id status position velocity heading destination link radius height speed acceleration turnRate stoppingDistance priority closedGates links ${more}`.trim(),
    ),
  );

/** All that an NPC world reports now, then its events over some hours, and all that it reports then. */
export function watchWorld({ clock, world }, meddle, hours) {
  const report = () =>
    world.npcs.map((npc) => {
      const { inForce, others, plans, ...state } = world.explain(npc);
      const verdicts = [inForce, ...others, ...(plans ?? [])].map((each) => each?.verdict);
      return { npc, ...state, verdicts, motion: world.motion(npc), timeline: world.timeline(npc) };
    });
  const loaded = report();
  const events = [];
  world.events.onAny((name, { npc, place, minutes }) => events.push([minutes, npc, name, place]));
  clock.skip({ minutes: 30 });
  meddle();
  clock.skip({ hours });
  return rounded({ loaded, events, later: report() });
}
