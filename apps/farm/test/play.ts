import { distance } from '@tickwork/demo-kit/sim';
import { exitsOf } from '../src/sim/content/doors';
import sheet from '../src/sim/content/schedule.csv?raw';
import { logicalState } from '../src/sim/prove';
import { defineFarmSave } from '../src/sim/save';
import { Session } from '../src/sim/session';
import { readSheet } from '../src/sim/timetables';

export { sheet };
export const timetables = readSheet(sheet);
const saves = defineFarmSave(() => timetables);

/** A game, and ways to play it with the player's own input. */
export function newGame(from = { seed: 1 }) {
  const session =
    'saved' in from ? saves.load(from.saved, { ignoreChecksum: true }) : new Session(timetables, from);
  const { village, player } = session;
  const log = [];
  village.bus.onAny((name, payload) => log.push([name, payload]));
  const step = (input = {}) => session.step(input);
  const until = (done, input = () => ({}), most = 40_000) => {
    for (let i = 0; !done(); i++) {
      if (i === most)
        throw new Error(
          `Stuck at ${JSON.stringify(player.cast.stance)}, ${village.clock.calendar.formatTime(village.clock.minutes)}`,
        );
      step(input());
    }
  };
  /** The input that runs toward a point along the navmesh. */
  const toward = ({ x, z }) => {
    const { position } = player.cast.player;
    const next = village.meshes[player.cast.scene]
      .findPath(position, { x, y: 0, z }, { within: 9 })
      .points.find((point, i, all) => i === all.length - 1 || distance(point, position) > 0.15);
    const gap = distance(position, next) || 1;
    return { move: { x: (next.x - position.x) / gap, z: (next.z - position.z) / gap } };
  };
  const walkTo = (point, within = 0.15) =>
    until(
      () => distance(player.cast.player.position, point) <= within,
      () => toward(point),
      3000,
    );
  const goThrough = (id) => {
    const door = exitsOf(player.cast.scene).find((each) => each.id === id);
    until(
      () => player.fader.busy || distance(player.cast.player.position, door.fromAt) < 0.7,
      () => toward(door.fromAt),
      3000,
    );
    until(
      () => player.fader.busy,
      () => ({ move: door.direction }),
      60,
    );
    until(() => !player.fader.busy);
  };
  /** Walks to something until its label shows, and interacts. */
  const use = (point, label) => {
    until(
      () => player.choice?.label.startsWith(label),
      () => toward(point),
      3000,
    );
    step({ interact: true });
  };
  return {
    ...village,
    session,
    save: () => saves.save(session),
    logical: () => JSON.parse(JSON.stringify(logicalState(village))),
    player,
    step,
    until,
    toward,
    walkTo,
    goThrough,
    use,
    standAt: (scene, { x, z }, heading = 0) => player.enter({ scene, x, z, heading }),
    time: () => village.clock.calendar.formatTime(village.clock.minutes),
    payloads: (name) => log.filter(([each]) => each === name).map(([, payload]) => payload),
    sleep() {
      use({ x: -3.8, z: -2.6 }, 'Sleep');
      until(() => !player.fader.busy);
    },
  };
}
