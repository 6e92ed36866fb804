export { createObject3DPool, type Object3DPoolOptions } from './object3d-pool';
export { createPoolMesh, type PoolMesh, type PoolMeshOptions } from './pool-mesh';
