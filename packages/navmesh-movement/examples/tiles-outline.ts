import { createOutlineMesh, createPixelSpace } from '@tickwork/navmesh-movement/tiles';

const pixels = createPixelSpace({ pixelsPerMetre: 100 });
const at = (x: number, y: number) => pixels.toPoint({ x, y });
const mesh = createOutlineMesh({
  outline: [at(0, 300), at(800, 300), at(800, 600), at(0, 600)],
  holes: [[at(300, 250), at(500, 250), at(400, 500)]],
});
const path = mesh.findPath(at(100, 350), at(700, 350));
console.log(pixels.fromPoint(path.points[1])); // => { x: 400, y: 500 }
