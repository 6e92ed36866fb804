import { createObject3DPool } from '@tickwork/object-pool/three';
import { BoxGeometry, Mesh, Scene } from 'three';

const scene = new Scene();
const geometry = new BoxGeometry();
const crates = createObject3DPool({ parent: scene, create: () => new Mesh(geometry), prewarm: 10 });

const crate = crates.acquire();
crate.position.y = 4;
console.log(scene.children.length); // => 1
crates.release(crate);
console.log(scene.children.length, crate.position.y); // => 0 0
