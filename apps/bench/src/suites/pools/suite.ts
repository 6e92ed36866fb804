import { compare, range } from '../../harness/report';
import { find, garbageTarget, guard, speedTarget } from '../../harness/targets';
import type { Case, Contender, Suite, Work } from '../../harness/types';
import { Bullet, fly, type Magazine, reset, spent } from './bullets';

const COUNT = 10_000;
const FRAMES = 10;
/** By case. */
const REACHED = [
  { forEach: 0.77, byIndex: 1.46 },
  { forEach: 0.72, byIndex: 0.69 },
];
const create = (): Bullet => new Bullet();

async function tickwork(byIndex: boolean): Promise<Magazine> {
  const pool = (await import('@tickwork/object-pool')).createPool({ create, reset, prewarm: COUNT });
  const visit = (bullet: Bullet): void => {
    if (!fly(bullet)) pool.release(bullet);
  };
  const stepByIndex = (): void => {
    for (let i = 0; i < pool.slots; i++) {
      const bullet = pool.at(i);
      if (bullet !== undefined && !fly(bullet)) pool.release(bullet);
    }
  };
  return { spawn: () => pool.acquire(), step: byIndex ? stepByIndex : () => pool.forEach(visit) };
}

/** The list of live bullets that a game keeps itself where its pool has none. */
function withLiveList(take: () => Bullet, giveBack: (bullet: Bullet) => void): Magazine {
  const live: Bullet[] = [];
  let count = 0;
  return {
    spawn() {
      const bullet = take();
      live[count++] = bullet;
      return bullet;
    },
    step() {
      for (let i = count - 1; i >= 0; i--) {
        const bullet = live[i];
        if (fly(bullet)) continue;
        live[i] = live[--count];
        giveBack(bullet);
      }
    },
  };
}

async function deepool(): Promise<Magazine> {
  const pool = (await import('deepool')).create(create);
  pool.grow(COUNT);
  return withLiveList(pool.use, (bullet) => {
    reset(bullet);
    pool.recycle(bullet);
  });
}

async function oneArray(): Promise<Magazine> {
  const all = Array.from({ length: COUNT }, create);
  let count = 0;
  return {
    spawn: () => all[count++],
    step() {
      for (let i = count - 1; i >= 0; i--) {
        const bullet = all[i];
        if (fly(bullet)) continue;
        reset(bullet);
        all[i] = all[--count];
        all[count] = bullet;
      }
    },
  };
}

function stormWork(magazine: Magazine, life: number): Work {
  let serial = 0;
  // Bullets hit things, so they do not end in the order in which they were fired.
  const randomLife = (): number => 1 + ((Math.imul(serial, 0x9e3779b1) >>> 8) % (2 * life - 1));
  const fire = (frames: number): void => {
    const bullet = magazine.spawn();
    serial = (serial + 1) & 1023;
    bullet.vx = serial * 0.25;
    bullet.vy = 4.5;
    bullet.vz = 30.5 - (serial & 15);
    bullet.life = frames;
    bullet.damage += serial & 7;
  };
  for (let i = 0; i < COUNT; i++) fire(randomLife());
  return {
    run() {
      for (let frame = 0; frame < FRAMES; frame++) {
        magazine.step();
        for (; spent.count > 0; spent.count--) fire(randomLife());
      }
      return spent.damage;
    },
  };
}

const magazines: [string, Contender['role'], () => Promise<Magazine>][] = [
  ['Tickwork forEach', 'ours', () => tickwork(false)],
  ['Tickwork by index', 'ours', () => tickwork(true)],
  ['deepool', 'peer', deepool],
  ['plain new', 'peer', async () => withLiveList(create, () => {})],
  ['hand-written array', 'floor', oneArray],
];

const cases = [50, 1].map(
  (life): Case => ({
    title: `${100 / life}% turnover`,
    operations: COUNT * FRAMES,
    contenders: magazines.map(([name, role, load]) => ({
      name,
      role,
      setUp: async () => stormWork(await load(), life),
    })),
  }),
);

/**
 * Ten thousand bullets, of which some are replaced in each frame.
 *
 * Both Tickwork rows have every check on. At 100% turnover the cost is all in `acquire` and `release`, which check ownership and
 * keep the order of age. At 2%, plain `new` is quick too: what a pool saves there is the garbage.
 */
export const pools: Suite = {
  name: 'pools',
  operation: "one bullet's frame",
  showGarbage: true,
  cases,
  judge: (results) =>
    cases.flatMap(({ title }, index) => [
      speedTarget(results, title, 'Tickwork forEach', guard(REACHED[index].forEach), 'deepool'),
      speedTarget(results, title, 'Tickwork by index', guard(REACHED[index].byIndex), 'deepool'),
      garbageTarget(results, title, 'Tickwork forEach'),
    ]),
  report(results) {
    const garbage = (name: string): string =>
      range(cases.map(({ title }) => Math.round(find(results, title, name).garbage)));
    return {
      comparisons: cases.flatMap(({ title }) =>
        ['forEach', 'by index'].map((way) =>
          compare(results, title, `Tickwork ${way}`, `A pooled bullet's frame, ${way}, ${title}`),
        ),
      ),
      notes: [
        `A bullet's frame leaves ${garbage('Tickwork forEach')} B of garbage with the pool, and ${garbage('plain new')} B with plain \`new\`.`,
      ],
    };
  },
};
