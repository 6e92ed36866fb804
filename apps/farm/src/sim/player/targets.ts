import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { cos, sin } from '@tickwork/replay/math';
import { nameOf } from '../content/fence-grid';
import { items } from '../content/items';
import { FORAGE, type Prop, scenes } from '../content/scenes';
import { settings } from '../settings';
import type { Target } from '../sim-types';
import { plotAt, plotCentre } from '../systems/crops';
import type { Village } from '../village';
import { aimedFence, useMallet } from './fencing';
import type { Stance } from './state';

/** Something to interact with. `act` returns why nothing happened, if so. */
export interface Choice extends Target {
  /** How far away it counts as being. */
  gap: number;
  act(): string | undefined | void;
}

/** What only the player's side of the game can do. */
export interface PlayerActions {
  sleep(): void;
  openShop(): void;
}

const { reach, propReach, bedReach } = settings.player;
const WORK_LABELS = { till: 'Till', sow: 'Sow', water: 'Water', harvest: 'Harvest', clear: 'Clear' };
/** How far ahead of the player a tool lands, in metres. */
const AIM = 0.9;

/** The plot in front of the player. */
export function aimedPlot({ scene, x, z, heading }: Stance): number | undefined {
  return scene === 'farm' ? plotAt({ x: x + sin(heading) * AIM, z: z + cos(heading) * AIM }) : undefined;
}

/** The nearest thing in reach. Of the plots and fences, only the one ahead counts. */
export function nearestChoice(village: Village, stance: Stance, actions: PlayerActions): Choice | undefined {
  const plot = aimedPlot(stance);
  const ahead = plot === undefined ? [] : plotChoice(village, plot, AIM);
  return [...standingChoices(village, stance, actions), ...ahead, ...fenceChoice(village, stance)]
    .filter(({ inReach }) => inReach)
    .sort((a, b) => a.gap - b.gap)[0];
}

/** All that there is to do in the player's scene, near or far. */
export function allChoices(village: Village, stance: Stance, actions: PlayerActions): Choice[] {
  const plots = stance.scene === 'farm' ? [...village.state.plots.keys()] : [];
  return [
    ...standingChoices(village, stance, actions),
    ...plots.flatMap((plot) => plotChoice(village, plot, distance(stance, plotCentre(plot)))),
  ];
}

function standingChoices(village: Village, stance: Stance, actions: PlayerActions): Choice[] {
  return [
    ...villagerChoices(village, stance),
    ...propChoices(village, stance, actions),
    ...plantChoices(village, stance),
  ];
}

function placed({ x, z }: GroundPoint, gap: number): Pick<Choice, 'x' | 'z' | 'gap' | 'inReach'> {
  return { x, z, gap, inReach: gap <= reach };
}

/** Villagers count where their timetable has them, not where their bodies are. */
function villagerChoices({ state, world, relationships, dialogue }: Village, stance: Stance): Choice[] {
  const gift = state.hand && !items[state.hand].tool && items[state.hand].name.toLowerCase();
  return world.npcs.flatMap((id) => {
    const { scene, position, status } = world.where(id);
    if (scene !== stance.scene || status === 'offstage') return [];
    return {
      id,
      kind: 'villager',
      ...placed(position, distance(stance, position)),
      label: gift ? `Give ${gift} to ${id}` : `Talk to ${id}`,
      act: () => dialogue.begin(id, relationships.approach(id, state.hand)),
    };
  });
}

function propChoices(village: Village, stance: Stance, actions: PlayerActions): Choice[] {
  return scenes[stance.scene].props.flatMap((prop) => {
    const use = useOf(prop, village, actions);
    if (!use) return [];
    const [label, act] = use;
    // A prop counts as farther than its edge, so that someone standing by it can still be spoken to.
    const gap = gapToEdge(stance, prop) + reach - (prop.kind === 'bed' ? bedReach : propReach);
    return { id: prop.kind, kind: 'prop', ...placed(prop, gap), label, act };
  });
}

function plantChoices({ state, foraging }: Village, stance: Stance): Choice[] {
  if (stance.scene !== 'forest') return [];
  return FORAGE.flatMap((plant, index) => {
    if (!state.forage[index]) return [];
    return {
      id: `plant ${index}`,
      kind: 'plant',
      ...placed(plant, distance(stance, plant)),
      label: `Pick ${items[plant.item].name.toLowerCase()}`,
      act: () => foraging.pick(index),
    };
  });
}

function plotChoice({ state, crops, bus }: Village, plot: number, gap: number): Choice[] {
  const work = crops.workFor(plot, state.hand);
  if (!work) return [];
  const act = (): void => {
    if (state.hand) bus.emit('swung', state.hand);
    crops.work(plot, state.hand);
  };
  return [
    { id: `plot ${plot}`, kind: 'plot', ...placed(plotCentre(plot), gap), label: WORK_LABELS[work], act },
  ];
}

/** It counts as the farthest thing in reach, so that the mallet does not keep the player from anything else. */
function fenceChoice(village: Village, stance: Stance): Choice[] {
  const fence = aimedFence(village, stance);
  if (!fence) return [];
  const label = village.fences.has(fence) ? 'Take up the fence' : 'Build a fence';
  const act = (): string | undefined => useMallet(village, stance, fence);
  return [{ id: nameOf(fence), kind: 'fence', ...placed(fence, reach), label, act }];
}

function useOf(
  { kind }: Prop,
  { state, animals, shipping, shop, crops }: Village,
  actions: PlayerActions,
): [string, Choice['act']] | undefined {
  switch (kind) {
    case 'bed':
      return [sleepLabel(crops.wiltingByMorning), actions.sleep];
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
      return shop.isOpen ? ['Shop', actions.openShop] : [shop.closedSign, () => shop.closedNotice];
    default:
      return undefined;
  }
}

/** A night can hold both a crop's warning and its end, so the bed gives the warning. Rain may yet save it. */
function sleepLabel(wilting: number): string {
  if (wilting === 0) return 'Sleep until morning';
  return `Sleep (${wilting === 1 ? 'a crop' : `${wilting} crops`} may wilt)`;
}

function gapToEdge(from: GroundPoint, { x, z, width, depth }: Prop): number {
  return distance(
    { x: Math.max(Math.abs(from.x - x) - width / 2, 0), z: Math.max(Math.abs(from.z - z) - depth / 2, 0) },
    { x: 0, z: 0 },
  );
}
