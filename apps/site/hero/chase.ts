import { createCrowd } from '@tickwork/navmesh-movement';
import { createSenses } from '@tickwork/perception';
import { blocked, gate, mesh, play, post } from './yard';

const crowd = createCrowd(mesh);
const thief = crowd.add({ position: gate, speed: 4 });
const guard = crowd.add({ position: post, speed: 2.5 });

const sight = { range: 6, fieldOfView: 2 };
const eyes = createSenses({ sight, blocked });
eyes.events.on('noticed', () => guard.follow(thief));
eyes.events.on('lost', () => guard.moveTo(post));

play({ thief, guard, eyes }, (dt) => {
  eyes.update(dt, guard, [thief]);
  crowd.update(dt);
});
