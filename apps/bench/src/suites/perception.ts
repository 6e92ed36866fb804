import type { GameEntity } from 'yuka';
import { allocatedBy } from '../harness/memory';
import { compare, range } from '../harness/report';
import { find, growthTarget, limitTarget, speedTarget } from '../harness/targets';
import type { Case, Contender, Suite, Work } from '../harness/types';
import { seeded } from './navigation/levels';

const DT = 1 / 60;
const RANGE = 10;
const FIELD_OF_VIEW = (2 * Math.PI) / 3;
/** In square metres for each target, which puts about eight in range and three in sight. */
const ROOM = 40;
/** The steps in which a target goes once round its circle. */
const LAP = 600;
const SAMPLE = 100;
const CIRCLE = 5;
const GROWN = 'B once grown';
const GRID = 'yuka Vision with its grid';

type Point = { x: number; y: number; z: number };

/** One library's observers, and the points that the benchmark moves. */
interface Watch {
  points: Point[];
  /** Lets every observer look, and sums the numbers, from 1, of the nearest target that each sees. */
  look(): number;
}

interface Field {
  side: number;
  eyes: { position: Point; forward: Point }[];
}

async function tickwork({ eyes }: Field): Promise<Watch> {
  const { createSenses, createTargetIndex } = await import('@tickwork/perception');
  const targets = eyes.map((_, id) => ({ id, position: { x: 0.5, y: 0, z: 0.5 } }));
  const index = createTargetIndex<(typeof targets)[number]>();
  // yuka has one range, so that both see the same.
  const sight = { range: RANGE, loseRange: RANGE, fieldOfView: FIELD_OF_VIEW };
  const observers = eyes.map(() => createSenses<(typeof targets)[number]>({ sight }));
  return {
    points: targets.map(({ position }) => position),
    look() {
      index.update(targets);
      let sum = 0;
      for (let i = 0; i < observers.length; i++) {
        observers[i].update(DT, eyes[i], index);
        sum += (observers[i].nearest()?.id ?? -1) + 1;
      }
      return sum;
    },
  };
}

async function yuka({ side, eyes }: Field, hasGrid: boolean): Promise<Watch> {
  const { CellSpacePartitioning, GameEntity, Vector3, Vision } = await import('yuka');
  const targets = eyes.map((_, id) => Object.assign(new GameEntity(), { id, cell: -1 }));
  const visions = eyes.map(({ position, forward }) => {
    const owner = new GameEntity();
    owner.position.set(position.x, position.y, position.z);
    owner.lookAt(new Vector3(forward.x, forward.y, forward.z).add(owner.position));
    return Object.assign(new Vision(owner), { range: RANGE, fieldOfView: FIELD_OF_VIEW });
  });
  const width = side + 2 * CIRCLE;
  const cells = Math.round(width / (2 * RANGE));
  const grid = new CellSpacePartitioning(width, 2, width, cells, 1, cells);
  const near = hasGrid ? [] : targets;
  return {
    points: targets.map(({ position }) => position),
    look() {
      if (hasGrid) for (const target of targets) target.cell = grid.updateEntity(target, target.cell);
      let sum = 0;
      for (const vision of visions) {
        const { position } = vision.owner as GameEntity;
        if (hasGrid) grid.query(position, RANGE, near);
        let nearest = -1;
        let least = Infinity;
        for (const target of near) {
          if (!vision.visible(target.position)) continue;
          const square = position.squaredDistanceTo(target.position);
          if (square < least) nearest = target.id;
          least = Math.min(least, square);
        }
        sum += nearest + 1;
      }
      return sum;
    },
  };
}

async function watchWork(
  load: (field: Field) => Promise<Watch>,
  count: number,
  grows: boolean,
): Promise<Work> {
  const random = seeded(7);
  const side = Math.sqrt(count * ROOM);
  const draw = (): Point => ({ x: (random() - 0.5) * side, y: 0, z: (random() - 0.5) * side });
  const eyes = Array.from({ length: count }, () => {
    const heading = 2 * Math.PI * random();
    return { position: draw(), forward: { x: Math.sin(heading), y: 0, z: Math.cos(heading) } };
  });
  const centres = eyes.map(draw);
  const sines = Float64Array.from({ length: LAP }, (_, i) => CIRCLE * Math.sin((2 * Math.PI * i) / LAP));
  const { points, look } = await load({ side, eyes });
  let step = 0;
  function run(): number {
    step++;
    for (let i = 0; i < count; i++) {
      points[i].x = centres[i].x + sines[(step + 7 * i) % LAP];
      points[i].z = centres[i].z + sines[(step + 7 * i + LAP / 4) % LAP];
    }
    return look();
  }
  function figures(): Record<string, number> {
    // Each observer's memory grows until every target has been past it once.
    while (step < LAP) run();
    const bytes = allocatedBy(() => {
      for (let i = 0; i < SAMPLE; i++) run();
    });
    return { [GROWN]: Number((Math.max(0, bytes) / (SAMPLE * count)).toFixed(1)) };
  }
  return grows ? { run, figures } : { run };
}

const watches: [string, Contender['role'], (field: Field) => Promise<Watch>][] = [
  ['Tickwork', 'ours', tickwork],
  ['yuka Vision', 'peer', (field) => yuka(field, false)],
  [GRID, 'peer', (field) => yuka(field, true)],
];

const cases = [1000, 10_000].map(
  (count): Case => ({
    title: `${count.toLocaleString('en')} of each`,
    operations: count,
    contenders: watches
      .filter(([name]) => count === 1000 || name !== 'yuka Vision')
      .map(([name, role, load]) => ({ name, role, setUp: () => watchWork(load, count, role === 'ours') })),
  }),
);

/** Observers that each find the nearest target in sight, among as many targets that walk in circles. */
export const perception: Suite = {
  name: 'perception',
  operation: "one observer's look",
  showGarbage: true,
  cases,
  judge: (results) => [
    speedTarget(results, cases[0].title, 'Tickwork', 5, 'yuka Vision'),
    speedTarget(results, cases[0].title, 'Tickwork', 5, GRID),
    ...cases.map(({ title }) =>
      limitTarget(
        `${title}: garbage of Tickwork once grown`,
        find(results, title, 'Tickwork').figures[GROWN],
        0.1,
        ' B',
      ),
    ),
    growthTarget(results, cases[0].title, cases[1].title, 'Tickwork'),
  ],
  report(results) {
    const garbage = (name: string): string =>
      range(cases.map(({ title }) => Math.round(find(results, title, name).garbage)));
    return {
      comparisons: cases.map(({ title }) =>
        compare(results, title, 'Tickwork', `An observer's look, ${title}`),
      ),
      notes: [
        `A look leaves ${garbage('Tickwork')} B of garbage, and yuka's with its grid ${garbage(GRID)} B.`,
      ],
    };
  },
};
