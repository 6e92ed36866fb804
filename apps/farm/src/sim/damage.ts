import { SaveError } from '@tickwork/save-game';

/** The parts of a save by their paths, as a player knows them. */
const PARTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    seed: 'the weather',
    clock: 'the date and time',
    map: 'the gates and doors',
    world: "the villagers' whereabouts",
    conversation: 'the conversation',
    player: 'where you stood',
    bodies: 'where you and the hens stood',
    doing: 'what you were doing',
    state: 'the farm',
    'state.bag': 'your bag',
    'state.hand': 'what was in your hand',
    'state.money': 'your coins',
    'state.plots': 'the field',
    'state.fences': 'your fences',
    'state.bin': 'the shipping bin',
    'state.earned': 'what you have shipped',
    'state.chickens': 'the chickens',
    'state.eggs': 'the nest',
    'state.incubating': 'the incubator',
    'state.forage': "the forest's plants",
    'state.friends': 'your friendships',
  }),
);

/** A save that cannot be played. The message is for whoever would repair the file. */
export class DamagedSaveError extends TypeError {
  /** What is wrong in a player's words, to follow "The save is damaged:". */
  readonly damage: string;

  constructor(damage: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'DamagedSaveError';
    this.damage = damage;
  }
}

/** What a refused save's error found, in a player's words, to follow "The save is damaged:". */
export function nameDamage(error: unknown): string | undefined {
  if (!(error instanceof SaveError)) return undefined;
  if (error.cause instanceof DamagedSaveError) return error.cause.damage;
  if (error.path === undefined) return undefined;
  const [part, field] = error.path.split(/[.[]/);
  return `its record of ${PARTS.get(`${part}.${field}`) ?? PARTS.get(part) ?? 'the game'} cannot be read`;
}
