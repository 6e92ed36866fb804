import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';

const floor = (y: number): number[] => [0, y, 0, 10, y, 0, 10, y, 10, 0, y, 10];
const mesh = createNavMesh({
  positions: [...floor(0), ...floor(4)],
  indices: [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7],
  links: [{ name: 'ladder', from: { x: 9, y: 0, z: 5 }, to: { x: 9, y: 4, z: 5 }, gate: 'hatch' }],
});
mesh.close('hatch');

const crowd = createCrowd(mesh);
crowd.events.on('blocked', ({ gate }) => mesh.open(gate));
crowd.events.on('linkStarted', ({ link }) => console.log(`Play the ${link.name} clip`));

const thief = crowd.add({ position: { x: 1, y: 0, z: 5 }, closedGates: 'wait', links: 'manual' });
thief.moveTo({ x: 5, y: 4, z: 5 });
console.log(thief.gateAhead?.gate, thief.gateAhead?.distance); // => hatch 8

crowd.update(5); // => Play the ladder clip
thief.finishLink(); // when the clip ends
crowd.update(2);
console.log(thief.status, thief.position.y); // => arrived 4
