import { createSceneGraph, toMermaid } from '@tickwork/scene-routing';

const map = createSceneGraph({
  scenes: ['shop', 'store'],
  doors: [{ id: 'hatch', from: 'shop', to: 'store', key: 'staff' }],
});

console.log(toMermaid(map));
// => flowchart LR
// =>   s0["shop"]
// =>   s1["store"]
// =>   s0 <-->|"hatch, key staff"| s1
