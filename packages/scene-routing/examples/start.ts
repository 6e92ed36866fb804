import { createSceneGraph } from '@tickwork/scene-routing';

const map = createSceneGraph({
  scenes: ['home', 'farm', 'town'],
  doors: [
    { from: 'home', to: 'farm' },
    { id: 'gate', from: 'farm', to: 'town' },
  ],
});

const hop = map.nextHop('home', 'town');
if (hop.status === 'next') console.log(hop.scene); // => farm

map.close('gate');
const route = map.route('home', 'town');
if (route.status === 'unreachable') console.log(`Blocked by ${route.blockedBy}`); // => Blocked by gate
