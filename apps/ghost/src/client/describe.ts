// Turns a room's state back into a snapshot, so that the offline game's view draws it.
import { STEP } from '@tickwork/demo-kit/sim';
import type { HouseState, Known, PlayerState } from '../net/state';
import { DOORS, MACHINES, ROOMS, roomAt } from '../sim/house';
import type {
  GhostPose,
  GhostSnapshot,
  PlayerId,
  PlayerSnapshot,
  Print,
  Prompt,
  Snapshot,
} from '../sim/protocol';

type Placer = (
  thing: Pick<PlayerState, 'x' | 'z' | 'heading'>,
) => Pick<PlayerSnapshot, 'position' | 'heading'>;

/** What is drawn of a ghost that is not seen: nothing, too far off to be heard or to dim a lamp. */
const UNSEEN: Omit<GhostSnapshot, 'kind'> = {
  position: { x: 1000, z: 1000 },
  heading: 0,
  speed: 0,
  opacity: 0,
  pose: 'drift',
  state: '',
  previousState: null,
  timeInState: 0,
  movement: 'still',
  target: null,
  attack: null,
  door: null,
  cone: { eye: { x: 0, y: 0, z: 0 }, range: 0, fieldOfView: 0, alertDistance: 0 },
  rays: [],
  memories: [],
  path: [],
};

/** Whether the door at an index of `DOORS` is open, as far as this player knows. */
export function isOpen({ doors }: Known, index: number): boolean {
  return (doors & (1 << index)) !== 0;
}

function describePlayer(player: PlayerState, known: Known | undefined, place: Placer): PlayerSnapshot {
  const { seat, activity, sanity, torch, hunted, hidingIn, name, away } = player;
  return {
    id: seat as PlayerId,
    name,
    away,
    ...place(player),
    activity: activity as PlayerSnapshot['activity'],
    sanity,
    torch,
    hunted,
    hidingIn: hidingIn || null,
    room: (roomAt(player) ?? ROOMS[0]).id,
    nearness: known?.nearness ?? 0,
    prompt: known?.action ? { action: known.action as Prompt['action'], id: known.actionOn } : null,
  };
}

function describeGhost(kind: string, { ghost }: Known, place: Placer): GhostSnapshot {
  if (!ghost) return { ...UNSEEN, kind };
  const { opacity, pose, progress } = ghost;
  const attack: GhostSnapshot['attack'] =
    pose === 'choke' || pose === 'sweep' ? { kind: pose, progress } : null;
  return { ...UNSEEN, ...place(ghost), kind, opacity, pose: pose as GhostPose, attack };
}

/** What `own` knows. `place` says where to draw a player or the ghost. */
export function describe(state: HouseState, own: PlayerState, place: Placer): Snapshot {
  const { tick, round, phase, difficulty, kind } = state;
  const { known } = own;
  return {
    tick,
    round,
    phase: phase as Snapshot['phase'],
    difficulty,
    players: [...state.players.values()]
      .filter(({ activity }) => activity)
      .map((player) => describePlayer(player, player === own ? known : undefined, place))
      .sort((a, b) => a.id - b.id),
    ghost: describeGhost(kind, known, place),
    doors: DOORS.map(({ id }, index) => ({ id, open: isOpen(known, index) })),
    machines: MACHINES.map(({ id }, index) => ({ id, health: state.machines[index] })),
    prints: [...known.prints].map(([id, print]) => ({
      id: Number(id),
      kind: print.kind as Print['kind'],
      position: { x: print.x, z: print.z },
      heading: print.heading,
      door: print.door || null,
      age: (tick - print.tick) * STEP,
    })),
    events: [],
  };
}
