import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  type ColorRepresentation,
  InstancedMesh,
  type Material,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** A mesh in the demos' flat-shaded look. */
export type Part = Mesh<BufferGeometry, MeshLambertMaterial>;
type Triple = readonly [x: number, y: number, z: number];

/** The demos' flat-shaded material. */
export function flatMaterial(color: ColorRepresentation): MeshLambertMaterial {
  return new MeshLambertMaterial({ color, flatShading: true });
}

/** A flat-shaded mesh that casts and receives shadows. */
export function part(geometry: BufferGeometry, color: ColorRepresentation, at: Triple = [0, 0, 0]): Part {
  const mesh = new Mesh(geometry, flatMaterial(color));
  mesh.position.set(...at);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** A box-shaped {@link part}, centred on `at`. */
export function box(size: Triple, color: ColorRepresentation, at?: Triple): Part {
  return part(new BoxGeometry(...size), color, at);
}

/** Bakes the parts under `root` into one mesh with vertex colours, so that still scenery takes one draw. */
export function mergeParts(root: Object3D): Part {
  const pieces: BufferGeometry[] = [];
  root.updateMatrixWorld(true);
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry, material, matrixWorld } = object as Part;
    const piece = (geometry.index ? geometry.toNonIndexed() : geometry.clone())
      .applyMatrix4(matrixWorld)
      .deleteAttribute('uv');
    const colors = new Float32Array(piece.attributes.position.count * 3);
    for (let i = 0; i < colors.length; i += 3) material.color.toArray(colors, i);
    pieces.push(piece.setAttribute('color', new BufferAttribute(colors, 3)));
  });
  const merged = part(mergeGeometries(pieces), 'white');
  merged.material.vertexColors = true;
  return merged;
}

/** Removes `root` from its scene and frees the GPU memory of all under it. */
export function disposeTree(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    const { geometry, material } = object as Partial<Mesh>;
    geometry?.dispose();
    for (const each of [material ?? []].flat() as Material[]) each.dispose();
    if (object instanceof InstancedMesh) object.dispose();
  });
}
