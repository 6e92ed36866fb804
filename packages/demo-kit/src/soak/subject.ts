/** What every demo's sim has. */
export interface SavingSim {
  step(input: never): unknown;
  save(): unknown;
  restore(saved: unknown, options?: { ignoreChecksum?: boolean }): void;
}

/** How to play a demo's sim at random. */
export interface Subject<Sim extends SavingSim> {
  start(seed: number): Sim;
  /** Returns a function that gives the input for the sim's next step. It may look at the sim, but not change it. */
  bot(sim: Sim, random: () => number): () => Parameters<Sim['step']>[0];
  isOver?(sim: Sim): boolean;
  /** The seconds between two saves of a soak. Default 5. */
  saveEvery?: number;
  /** What a view would read, which is checked beside the save. */
  visible(sim: Sim): unknown;
}

/** Returns a function that plays one step of this sim. */
export function playerOf<Sim extends SavingSim>(
  subject: Subject<Sim>,
  sim: Sim,
  random: () => number,
): () => void {
  const next = subject.bot(sim, random);
  return () => void sim.step(next() as never);
}

/** Returns a function that repeats what `choose` gave, and chooses again about every `steps` calls, as a hand holds keys. */
export function sometimes<T>(random: () => number, steps: number, choose: () => T): () => T {
  let chosen = choose();
  return () => {
    if (random() * steps < 1) chosen = choose();
    return chosen;
  };
}

function checkFinite(value: unknown, path: string): void {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new RangeError(`${path} is ${value}.`);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) checkFinite(inner, `${path}.${key}`);
}

/** Returns the sim's save as JSON, or throws if it or the visible state holds a NaN or an infinity. */
export function checkedSave<Sim extends SavingSim>(subject: Subject<Sim>, sim: Sim): string {
  const saved = sim.save();
  checkFinite(saved, 'save');
  checkFinite(subject.visible(sim), 'visible');
  return JSON.stringify(saved);
}
