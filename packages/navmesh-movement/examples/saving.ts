import { createNavMesh, loadNavMesh } from '@tickwork/navmesh-movement';

const made = createNavMesh({
  positions: [0, 0, 0, 9, 0, 0, 0, 0, 9],
  indices: [0, 1, 2],
  gates: { pit: [0] },
});
const file = JSON.stringify(made.save()); // ship this with the game

const mesh = loadNavMesh(JSON.parse(file));
const savedGame = mesh.saveState(); // only the gates and costs
mesh.close('pit');
mesh.restoreState(savedGame);
console.log(mesh.isOpen('pit')); // => true
