import { distance } from '@tickwork/demo-kit/sim';
import { createWorld } from '../src/sim/create-world';
import { createYardMesh } from '../src/sim/nav-mesh';
import { raise } from '../src/sim/skeletons';
import { stepWorld } from '../src/sim/step';
import { isBlocked } from '../src/sim/walls';

export const DEGREE = Math.PI / 180;
/** On the path, with open ground for 15 m to the south. */
export const POST = { x: 20, z: 10 };

/** The point so many metres from the post, and so many degrees from due south. */
export const fromPost = (metres, degrees = 0) => ({
  x: POST.x + Math.sin(degrees * DEGREE) * metres,
  z: POST.z + Math.cos(degrees * DEGREE) * metres,
});

/** One skeleton, by default on the post and looking south, and the player at `playerAt`. */
export function stage(playerAt, start = {}, seed = 1) {
  const world = createWorld(seed);
  world.skeletons.releaseAll();
  world.state.waves.risen = 0;
  const skeleton = raise(world, { ...POST, ...start });
  const events = [];
  world.bus.onAny((name, payload) => events.push({ name, ...payload }));
  const game = {
    world,
    skeleton,
    player: world.state.player,
    state: () => skeleton.machine.current,
    gap: () => distance(skeleton, world.state.player),
    heard: (name) => events.filter((event) => event.name === name),
    changes: () => game.heard('changed').map(({ from, to, reason }) => `${from} > ${to}: ${reason}`),
    put({ x, z }) {
      world.playerAgent.warp({ x, y: 0, z });
      Object.assign(world.state.player, { x, z });
    },
    /** Stands a decoy on the ground. */
    plant({ x, z }) {
      world.state.decoy = { x, y: 0, z, vy: 0, heading: 0, blowsLeft: 4, stepsLeft: 480 };
    },
    /** Puts shots where they strike the skeleton in the next step. */
    shoot(count = 1) {
      for (let i = 0; i < count; i++)
        Object.assign(world.shots.acquire(), { x: skeleton.x, z: skeleton.z + 0.7, heading: Math.PI });
    },
    run(steps, input = {}) {
      for (let i = 0; i < steps; i++) stepWorld(world, input);
    },
    /** Steps until `done`, and returns how many steps that took. */
    until(done, most = 3000) {
      let steps = 0;
      for (; !done(); steps++) {
        if (steps === most) throw new Error(`Still waiting after ${most} steps for ${done}`);
        game.run(1);
      }
      return steps;
    },
  };
  game.put(playerAt);
  return game;
}

const mesh = createYardMesh();

const at = ({ x, z }, y) => ({ x, y, z });

/** Of twelve directions, the one whose next 3 m of open ground end farthest from any skeleton. */
function wayOut(player, living) {
  const ways = Array.from({ length: 12 }, (_, i) => {
    const way = { x: Math.sin(i * 30 * DEGREE), z: Math.cos(i * 30 * DEGREE) };
    const { point } = mesh.raycast(at(player, 0), { x: player.x + way.x * 3, y: 0, z: player.z + way.z * 3 });
    return { way, room: Math.min(...living.map((skeleton) => distance(skeleton, point))) };
  });
  return ways.sort((a, b) => b.room - a.room)[0].way;
}

/** A fair player's next input: walk up to the nearest skeleton, shoot it while backing off, and run from a crowd. */
export function goodMove(sim) {
  const { player } = sim.state;
  const living = [...sim.skeletons]
    .filter(({ hits }) => hits < 5)
    .sort((a, b) => distance(a, player) - distance(b, player));
  const [nearest, second] = living;
  if (!nearest) return {};
  if (second && distance(second, player) < 2.6) return { move: wayOut(player, living), decoy: true };
  const gap = distance(nearest, player);
  if (gap < 8 && !isBlocked(at(player, 1.2), at(nearest, 1.2))) {
    return { fire: true, decoy: gap < 4, move: gap < 4 ? wayOut(player, living) : undefined };
  }
  const next = mesh
    .findPath(at(player, 0), at(nearest, 0))
    .points.find((point) => distance(point, player) > 0.05);
  return next ? { move: { x: (next.x - player.x) * 20, z: (next.z - player.z) * 20 } } : {};
}

/** Plays until the game is decided, and returns each step's input. */
export function playOut(sim, choose) {
  const inputs = [];
  while (sim.state.phase === 'playing' && inputs.length < 20_000) {
    inputs.push(choose(sim));
    sim.step(inputs.at(-1));
  }
  return inputs;
}
