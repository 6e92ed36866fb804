export { type Animator, createAnimator } from './characters/animator';
export { createClip, type Poses } from './characters/clips';
export { createPerson, type Person, type PersonLook } from './characters/person';
export { type PersonClip, WORK_SECONDS } from './characters/person-clips';
export { type GamepadState, readGamepad } from './input/gamepad';
export type { Action, Input } from './input/input';
export type { ScreenPoint } from './input/pointer';
export {
  createButtons,
  createChanging,
  createSelect,
  createSlider,
  createToggle,
  type SliderRange,
} from './inspector/controls';
export { createGraph, type Graph } from './inspector/graph';
export type { Inspector, Widget } from './inspector/inspector';
export { createLog, type Log } from './inspector/log';
export { createStateDiagram } from './inspector/state-diagram';
export { createTable } from './inspector/table';
export { type Demo, type DemoOptions, type Game, launchDemo } from './launch';
export type { RecordedStep, Recordings, RecordOptions } from './recordings/recordings';
export { type SavedGameOptions, SaveMenus } from './saves/save-menus';
export { createPoseTrail, type PoseTrail } from './stage/interpolation';
export { box, disposeTree, flatMaterial, mergeParts, type Part, part } from './stage/meshes';
export { createOrbit, type Orbit } from './stage/orbit';
export { palette } from './stage/palette';
export { createCloud, createFlower, createPine, createRock, createTree } from './stage/props';
export { Sketch, sketchMesh, type Triple } from './stage/sketch';
export type { Stage } from './stage/stage';
export { element, setText, svgElement } from './ui/dom';
export { receiveFiles } from './ui/files';
export type { Hud } from './ui/hud';
export { type Panel, Panels } from './ui/panels';
export { paragraph, warning } from './ui/paragraphs';
