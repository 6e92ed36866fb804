import { createSceneGraph, lintSceneGraph } from '@tickwork/scene-routing';

const map = createSceneGraph({
  scenes: ['town', 'well', 'island'],
  doors: [{ id: 'drop', from: 'town', to: 'well', oneWay: true }],
});

for (const { message } of lintSceneGraph(map, { start: 'town' })) console.log(message);
// => No doors join "town" to "island".
// => There is no way back to "town" from "well". One-way doors: "drop".
