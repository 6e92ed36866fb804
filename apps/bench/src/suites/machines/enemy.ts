/** The owner of one machine. */
export interface Enemy {
  /** Ticks until it moves on to the next state. */
  timer: number;
  x: number;
  stamina: number;
  changes: number;
  /** Its machine, where a state that is not handed one finds it. */
  machine: unknown;
}

/** The five states, which follow each other in a ring. */
export const STATES = ['idle', 'patrol', 'chase', 'attack', 'flee'] as const;
/** One of {@link STATES}. */
export type StateName = (typeof STATES)[number];

/** Each state lasts this many ticks, so 2% of the machines change in each. */
export const TICKS_IN_STATE = 50;

/** The state after `name`. */
export const after = (name: StateName): StateName => STATES[(STATES.indexOf(name) + 1) % STATES.length];

/** What every state does on entry. */
export function enter(enemy: Enemy): void {
  enemy.timer = TICKS_IN_STATE;
  enemy.changes++;
}

/** One tick of idling. Like the other four, it returns whether the state's time is up. */
export function idle(enemy: Enemy): boolean {
  enemy.stamina += 3;
  return --enemy.timer === 0;
}

/** See {@link idle}. */
export function patrol(enemy: Enemy): boolean {
  enemy.x += 1;
  return --enemy.timer === 0;
}

/** See {@link idle}. */
export function chase(enemy: Enemy): boolean {
  enemy.x += 2;
  enemy.stamina -= 1;
  return --enemy.timer === 0;
}

/** See {@link idle}. */
export function attack(enemy: Enemy): boolean {
  enemy.stamina -= 2;
  return --enemy.timer === 0;
}

/** See {@link idle}. */
export function flee(enemy: Enemy): boolean {
  enemy.x -= 3;
  return --enemy.timer === 0;
}

/** One tick of whichever state, for libraries whose states have no update hook. */
export function tickState(state: StateName, enemy: Enemy): boolean {
  switch (state) {
    case 'idle':
      return idle(enemy);
    case 'patrol':
      return patrol(enemy);
    case 'chase':
      return chase(enemy);
    case 'attack':
      return attack(enemy);
    case 'flee':
      return flee(enemy);
  }
}
