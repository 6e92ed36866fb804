// Node would otherwise load its CommonJS build, and with it a second copy of three.
declare module 'three-pathfinding/dist/three-pathfinding.modern.mjs' {
  export { Pathfinding } from 'three-pathfinding';
}
