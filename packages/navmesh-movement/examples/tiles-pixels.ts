import { createPixelSpace } from '@tickwork/navmesh-movement/tiles';

const pixels = createPixelSpace({ pixelsPerMetre: 32 });
console.log(pixels.toPoint({ x: 48, y: 80 })); // => { x: 1.5, y: 0, z: 2.5 }
console.log(pixels.fromPoint({ x: 1.5, y: 0, z: 2.5 })); // => { x: 48, y: 80 }
console.log(pixels.toMetres(96)); // => 3
console.log(pixels.fromHeading(0) === Math.PI / 2); // => true
