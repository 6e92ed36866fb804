import { createCrowd } from '@tickwork/navmesh-movement';
import { createTileMap } from '@tickwork/navmesh-movement/tiles';

function createGame() {
  const tiles = createTileMap({ width: 20, height: 9, agentRadius: 0.3, blocked: (column) => column === 9 });
  return { tiles, crowd: createCrowd(tiles.mesh) };
}

const game = createGame();
const miner = game.crowd.add({ position: { x: 1, y: 0, z: 1 }, radius: 0.3 });
miner.moveTo({ x: 19, y: 0, z: 1 });
game.tiles.setBlocked(9, 6, false);
game.crowd.update(1);
const file = JSON.stringify({ tiles: game.tiles.save(), crowd: game.crowd.save() });

const saved = JSON.parse(file);
const loaded = createGame();
loaded.tiles.restore(saved.tiles); // first, since the crowd stands on it
loaded.crowd.restore(saved.crowd);

for (const { crowd } of [game, loaded]) crowd.update(3);
console.log(loaded.crowd.get(miner.id)?.position.z === miner.position.z); // => true
