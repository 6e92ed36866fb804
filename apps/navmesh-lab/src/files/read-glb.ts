import type { Triangles } from '@tickwork/navmesh-movement';
import { collectTriangles } from '@tickwork/navmesh-movement/three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { packGlb, unpackGlb } from './glb-container';
import { shapesOf } from './gltf-shapes';

/** Reads the triangles of a GLB file's scene, and fetches nothing. */
export async function readGlb(bytes: Uint8Array): Promise<Triangles> {
  const { json, rest } = unpackGlb(bytes);
  const { scene } = await new GLTFLoader().parseAsync(packGlb(shapesOf(json), rest), '').catch((cause) => {
    throw new Error('It is damaged: its meshes do not match its data. Export it again.', { cause });
  });
  return collectTriangles(scene);
}
