import type { Subject } from '@tickwork/demo-kit/soak';
import village from '../public/village.json';
import { readLevel } from '../src/level';
import { createSim, type Sim } from '../src/sim';

const { width, height, layers, tilesets } = village;
const layer = (name) => layers.find((each) => each.name === name);

function tileOf(number) {
  const { firstgid, tiles } = tilesets[0];
  const properties = tiles.find(({ id }) => id + firstgid === number)?.properties ?? [];
  return { properties: Object.fromEntries(properties.map(({ name, value }) => [name, value])) };
}

/** The real village, through as much of Phaser's tilemap as `readLevel` asks for. */
const level = readLevel({
  width,
  height,
  getObjectLayer: layer,
  getLayer: (name) => ({
    data: Array.from({ length: height }, (_, row) =>
      layer(name)
        .data.slice(row * width, (row + 1) * width)
        .map(tileOf),
    ),
  }),
});

/** Walks, digs and builds near the thief, and now and then makes for the pie. */
export const randomPlay: Subject<Sim> = {
  start: () => createSim(level),
  isOver: ({ game }) => game.state.phase !== 'playing',
  visible: ({ game }) => [game.state, game.player.position, game.guard.position],
  bot: (sim, random) => () => {
    const { state, player, places } = sim.game;
    if (random() > (state.job ? 0.005 : 0.05)) return undefined;
    if (random() < 0.1) return { tool: 'walk', at: state.hasPie ? places.home : places.pie };
    const at = { x: player.position.x + random() * 8 - 4, y: 0, z: player.position.z + random() * 8 - 4 };
    return { tool: random() < 0.7 ? 'dig' : 'build', at };
  },
};
