import type { WhenFull } from '@tickwork/object-pool';
import type { Bullet } from './state';

const GONE = -1;

/** What a game does with no pool: a new object for each shot, in an array. It keeps the pool's limit, policy and order. */
export class PlainBullets {
  readonly free = 0;
  active = 0;
  made = 0;
  peak = 0;
  readonly #bullets: Bullet[] = [];
  readonly #create: () => Bullet;
  readonly #max: number;
  readonly #whenFull: WhenFull;

  constructor(create: () => Bullet, max: number, whenFull: WhenFull) {
    this.#create = create;
    this.#max = max;
    this.#whenFull = whenFull;
  }

  /** Makes a bullet, or follows the policy at the limit. */
  acquire(): Bullet | undefined {
    if (this.active === this.#max) {
      if (this.#whenFull === 'refuse') return undefined;
      if (this.#whenFull === 'throw')
        throw new RangeError(`The list is full: all ${this.#max} bullets are live.`);
      this.release(this.#bullets.find(({ age }) => age !== GONE) as Bullet);
    }
    if (this.#bullets.length > this.active * 1.25) this.#closeGaps();
    const bullet = this.#create();
    this.#bullets.push(bullet);
    this.made++;
    this.peak = Math.max(this.peak, ++this.active);
    return bullet;
  }

  /** Marks a bullet to be left to the garbage collector. */
  release(bullet: Bullet): void {
    bullet.age = GONE;
    this.active--;
  }

  /** Leaves every bullet to the garbage collector. */
  releaseAll(): void {
    this.#bullets.length = this.active = 0;
  }

  /** The live bullets, oldest first. */
  [Symbol.iterator](): IterableIterator<Bullet> {
    return this.#bullets.filter(({ age }) => age !== GONE).values();
  }

  /** Visits the live bullets, oldest first. `visit` may release, but not acquire. */
  forEach(visit: (bullet: Bullet) => void): void {
    for (const bullet of this.#bullets) if (bullet.age !== GONE) visit(bullet);
  }

  #closeGaps(): void {
    let kept = 0;
    for (const bullet of this.#bullets) if (bullet.age !== GONE) this.#bullets[kept++] = bullet;
    this.#bullets.length = kept;
  }
}
