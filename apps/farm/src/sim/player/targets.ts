import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { items } from '../content/items';
import { FORAGE, type Prop, scenes } from '../content/scenes';
import { SHOP } from '../content/villagers';
import type { Stance } from '../save';
import { settings } from '../settings';
import type { Target } from '../sim-types';
import { plotAt, plotCentre } from '../systems/crops';
import type { Village } from '../village';

/** Something to interact with. `act` returns why nothing happened, if so. */
export interface Choice extends Target {
  gap: number;
  act(): string | undefined | void;
}

/** What only the player's side of the game can do. */
export interface PlayerActions {
  sleep(): void;
  openShop(): void;
}

const WORK_LABELS = { till: 'Till', sow: 'Sow', water: 'Water', harvest: 'Harvest', clear: 'Clear' };
/** How far ahead of the player a tool lands, in metres. */
const AIM = 0.9;

/** The plot in front of the player. */
export function aimedPlot({ scene, x, z, heading }: Stance): number | undefined {
  return scene === 'farm'
    ? plotAt({ x: x + Math.sin(heading) * AIM, z: z + Math.cos(heading) * AIM })
    : undefined;
}

function useOf(
  { kind }: Prop,
  { state, animals, shipping, shop }: Village,
  actions: PlayerActions,
): [string, Choice['act']] | undefined {
  switch (kind) {
    case 'bed':
      return ['Sleep until morning', actions.sleep];
    case 'bin':
      return [
        state.hand && items[state.hand].sells
          ? `Ship ${items[state.hand].name.toLowerCase()}`
          : 'Ship all produce',
        () => shipping.ship(state.hand),
      ];
    case 'trough':
      return ['Fill the trough', () => animals.fillTrough()];
    case 'nest':
      return ['Collect eggs', () => animals.collectEggs()];
    case 'incubator':
      return ['Incubate an egg', () => animals.incubate()];
    case 'counter':
      return shop.isOpen
        ? ['Shop', actions.openShop]
        : ['The shop is closed', () => `${SHOP.keeper} is not at the counter.`];
    default:
      return undefined;
  }
}

function gapToEdge(from: GroundPoint, { x, z, width, depth }: Prop): number {
  return distance(
    { x: Math.max(Math.abs(from.x - x) - width / 2, 0), z: Math.max(Math.abs(from.z - z) - depth / 2, 0) },
    { x: 0, z: 0 },
  );
}

/** The nearest thing in reach. Villagers count where their timetable has them, not where their bodies are. */
export function findChoice(village: Village, stance: Stance, actions: PlayerActions): Choice | undefined {
  const { state, world, crops, foraging, relationships, dialogue } = village;
  const choices: Choice[] = [];
  const offer = ({ x, z }: GroundPoint, gap: number, label: string, act: Choice['act']): void => {
    if (gap <= settings.player.reach) choices.push({ x, z, gap, label, act });
  };

  for (const id of world.npcs) {
    const { scene, position, status } = world.where(id);
    if (scene !== stance.scene || status === 'offstage') continue;
    const gift = state.hand && !items[state.hand].tool && items[state.hand].name.toLowerCase();
    offer(position, distance(stance, position), gift ? `Give ${gift} to ${id}` : `Talk to ${id}`, () =>
      dialogue.begin(id, relationships.approach(id, state.hand)),
    );
  }
  for (const prop of scenes[stance.scene].props) {
    const use = useOf(prop, village, actions);
    // A prop counts as a metre farther than its edge, so that someone standing by it can still be spoken to.
    if (use) offer(prop, gapToEdge(stance, prop) + 1, ...use);
  }
  for (const [index, plant] of stance.scene === 'forest' ? FORAGE.entries() : []) {
    if (state.forage[index])
      offer(plant, distance(stance, plant), `Pick ${items[plant.item].name.toLowerCase()}`, () =>
        foraging.pick(index),
      );
  }
  const plot = aimedPlot(stance);
  const work = plot === undefined ? undefined : crops.workFor(plot, state.hand);
  if (plot !== undefined && work)
    offer(plotCentre(plot), AIM, WORK_LABELS[work], () => void crops.work(plot, state.hand));
  return choices.sort((a, b) => a.gap - b.gap)[0];
}
