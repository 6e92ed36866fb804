import { createCrowd, type Vec3 } from '@tickwork/navmesh-movement';
import { createTileMap, createTileSight } from '@tickwork/navmesh-movement/tiles';
import { createSenses } from '@tickwork/perception';

const isWall = (column: number, row: number): boolean => column % 8 > 5 && row % 6 > 2;
const map = createTileMap({ width: 30, height: 15, agentRadius: 0.5, blocked: isWall });
const crowd = createCrowd(map.mesh);
const thief = crowd.add({ position: { x: 3, y: 0, z: 7 }, speed: 8 });
const guard = crowd.add({ position: { x: 27, y: 0, z: 7 }, heading: -Math.PI / 2 });
const senses = createSenses({ sight: { range: 9, fieldOfView: 2 }, blocked: createTileSight(map) });
guard.moveTo({ x: 8, y: 0, z: 7 });

const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 300 });
const pen = document.body.appendChild(canvas).getContext('2d') as CanvasRenderingContext2D;
canvas.onpointermove = ({ offsetX, offsetY }) => thief.moveTo({ x: offsetX / 20, y: 0, z: offsetY / 20 });
const paint = ({ x, z }: Vec3, fillStyle: string): void =>
  Object.assign(pen, { fillStyle }).fillRect(x * 20 - 10, z * 20 - 10, 20, 20);

setInterval(() => {
  senses.update(1 / 60, guard, [thief]);
  if (senses.canSee(thief.id)) guard.moveTo(thief.position);
  else if (guard.status === 'arrived') guard.wander({ radius: 30 });
  crowd.update(1 / 60);
  for (let i = 0; i < 30 * 15; i++) {
    const position = map.centreOf({ column: i % 30, row: Math.floor(i / 30) });
    const floor = senses.explain(guard, { id: 'tile', position }) === 'seen' ? 'khaki' : 'darkseagreen';
    paint(position, isWall(i % 30, Math.floor(i / 30)) ? 'dimgray' : floor);
  }
  paint(thief.position, 'royalblue');
  paint(guard.position, senses.canSee(thief.id) ? 'red' : 'black');
}, 1000 / 60);
