import type { Matrix4, Object3D } from 'three';

/** Throws unless the world matrix of an object, or of one of its instances, is finite. */
export function checkPlacement({ elements }: Matrix4, object: Object3D, instance?: number): void {
  let sum = 0;
  for (let i = 0; i < 16; i++) sum += elements[i];
  if (Number.isFinite(sum)) return;
  const name = object.name ? `"${object.name}"` : `an unnamed ${object.type}`;
  const [what, suspects] =
    instance === undefined
      ? [name, 'its position, rotation and scale, and those of its parents']
      : [`instance ${instance} of ${name}`, "its matrix, and the mesh's count and pose"];
  throw new RangeError(`The world matrix of ${what} is not finite. Check ${suspects}.`);
}
