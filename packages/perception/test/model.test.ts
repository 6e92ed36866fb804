import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createSenses, createTargetIndex } from '../src/index';
import { record, viaJson } from './helpers';

// Offsets that keep drawn cases off the exact boundaries, where the model's trigonometry would round differently.
const real = (least, most) =>
  fc.integer({ min: least * 100, max: most * 100 }).map((n) => n / 100 + 0.001234);
const point = fc.record({ x: real(-15, 15), y: real(-4, 4), z: real(-15, 15) });
const direction = fc.record({ x: real(-1, 1), y: real(-1, 1), z: real(-1, 1) });
const ids = fc.oneof(fc.nat(25), fc.constantFrom('1', 'a', 'constructor'));
const targets = fc.uniqueArray(
  fc.record({ id: ids, position: point, visibility: fc.constantFrom(0, 0.5, 1, undefined) }),
  {
    selector: ({ id }) => id,
    maxLength: 25,
    size: 'max',
  },
);
const steps = fc.array(fc.record({ eye: fc.record({ position: point, forward: direction }), targets }), {
  minLength: 2,
});
const options = fc.record({
  sight: fc.record({
    range: real(1, 14),
    loseRange: real(14, 22),
    fieldOfView: real(0, 6),
    verticalFieldOfView: real(0, 6),
  }),
  alertRange: real(0, 6),
  awareness: fc.record({ rise: fc.constantFrom(1, 4, Infinity), decay: fc.constantFrom(0, 0.5) }),
  memory: fc.constantFrom(0, 1, Infinity),
  blocked: fc.constant((from, to) => from.x < 5 !== to.x < 5),
});
const DT = 0.5;
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const pitch = ({ x, y, z }) => Math.atan2(y, Math.hypot(x, z));

function modelStep(known, { sight, alertRange, awareness, memory, blocked }, { eye, targets }) {
  const touched = new Set();
  for (const { id, position, visibility = 1 } of targets) {
    const to = {
      x: position.x - eye.position.x,
      y: position.y - eye.position.y,
      z: position.z - eye.position.z,
    };
    const distance = gap(position, eye.position);
    const turn = Math.abs(Math.atan2(to.x, to.z) - Math.atan2(eye.forward.x, eye.forward.z));
    const seen =
      distance <= (known.get(id)?.seen ? sight.loseRange : sight.range) &&
      visibility > 0 &&
      ((to.x === 0 && to.z === 0) || Math.min(turn, 2 * Math.PI - turn) <= sight.fieldOfView / 2) &&
      (distance === 0 || Math.abs(pitch(to) - pitch(eye.forward)) <= sight.verticalFieldOfView / 2) &&
      !blocked(eye.position, position);
    if (!seen && distance > alertRange) continue;
    const gain = distance <= alertRange ? 1 : awareness.rise * DT * visibility;
    const level = Math.min(1, (known.get(id)?.awareness ?? 0) + gain);
    known.set(id, { position, age: 0, awareness: level, seen, sensed: level === 1, distance });
    touched.add(id);
  }
  for (const [id, entry] of known) {
    if (touched.has(id)) continue;
    entry.age += DT;
    entry.awareness = Math.max(0, entry.awareness - awareness.decay * DT);
    entry.seen = entry.sensed = false;
    if (entry.age > memory) known.delete(id);
  }
}

it('agrees with a plain model', () => {
  fc.assert(
    fc.property(options, steps, (options, steps) => {
      const senses = createSenses(options);
      const known = new Map();
      for (const step of steps) {
        senses.update(DT, step.eye, step.targets);
        modelStep(known, options, step);
        expect(senses.memories().length).toBe(known.size);
        for (const [id, { position, age, awareness, seen, sensed }] of known)
          expect([senses.recall(id), senses.canSee(id), senses.canSense(id)]).toEqual([
            { id, position, age, awareness },
            seen,
            sensed,
          ]);
        const least = Math.min(
          ...[...known.values()].filter(({ sensed }) => sensed).map(({ distance }) => distance),
        );
        expect(known.get(senses.nearest()?.id)?.distance ?? Infinity).toBeCloseTo(least, 9);
      }
    }),
  );
});

it('gives the same events and saves with an index, in any order, and reloaded at every step', () => {
  fc.assert(
    fc.property(options, steps, real(0, 40), (options, steps, cellSize) => {
      const [plain, other] = [createSenses(options), createSenses(options)];
      const logs = [record(plain), record(other)];
      const index = createTargetIndex({ cellSize });
      for (const { eye, targets } of steps) {
        plain.update(DT, eye, targets);
        index.update(targets.toReversed());
        other.update(DT, eye, index);
        other.restore(viaJson(other.save()), targets);
        expect([other.save(), other.sensed(), logs[1]]).toEqual([plain.save(), plain.sensed(), logs[0]]);
      }
    }),
  );
});

it('finds in an index what a scan finds, also far from the origin', () => {
  fc.assert(
    fc.property(
      targets,
      point,
      real(0, 30),
      real(0, 9),
      fc.constantFrom(0, -1e5, 9e11),
      (all, centre, range, cellSize, x) => {
        const shift = (point) => ({ ...point, x: point.x + x });
        const moved = all.map(({ id, position }) => ({ id, position: shift(position) }));
        const index = createTargetIndex({ cellSize });
        index.update(moved);
        const distanceOf = ({ position }) => gap(position, shift(centre)).toFixed(9);
        const scanned = moved.map(distanceOf).filter((distance) => +distance <= range);
        expect(index.near(shift(centre), range).map(distanceOf)).toEqual(scanned.sort((a, b) => a - b));
      },
    ),
  );
});
