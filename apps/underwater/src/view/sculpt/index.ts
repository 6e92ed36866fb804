import { type Demo, palette } from '@tickwork/demo-kit';
import { type Ray, Vector3 } from 'three';
import type { Sim } from '../../sim/state';
import type { TerrainCommand } from '../../sim/terrain';
import { Choices } from './choices';
import { SculptControls } from './controls';
import { Crane } from './crane';
import { createPanel } from './panel';
import { Ring } from './ring';
import { Sculptor } from './sculptor';

/** Editing the ground. It changes nothing itself: its commands reach the sim as input. */
export interface SculptMode {
  readonly active: boolean;
  toggle(): void;
  /** The commands for one step. Call it on every step, also while the mode is off, so that a last stroke ends. */
  take(): TerrainCommand[];
  /** Brings the panel, the raised view and the brush's ring up to date. Call it once the camera is in place. */
  draw(): void;
}

/** Creates sculpt mode, turned off. */
export function createSculptMode<Name extends string>(
  sim: Sim,
  { stage, input, hud, overlay }: Demo<Name>,
): SculptMode {
  const { terrain } = sim;
  const choices = new Choices();
  const sculptor = new Sculptor(terrain, choices, (news) => hud.announce(news));
  const queue: TerrainCommand[] = [];
  let active = false;
  const actions = {
    active: () => active,
    undo: () => queue.push({ type: 'undo' }),
    redo: () => queue.push({ type: 'redo' }),
    done: toggle,
  };
  const controls = new SculptControls(stage.renderer.domElement, input.pointer, choices, actions);
  const panel = createPanel(choices, terrain, actions);
  const [ring, dot, anchorRing] = [palette.red, palette.red, palette.blue].map((color) => new Ring(color));
  const crane = new Crane(stage.scene, stage.camera);
  const eye = new Vector3();
  overlay.append(panel.element);
  stage.scene.add(ring.mesh, dot.mesh, anchorRing.mesh);
  sim.events.on('restored', () => {
    queue.length = 0;
    if (active) toggle();
  });

  function toggle(): void {
    active = !active;
    controls.reset();
    panel.element.hidden = !active;
  }

  function ray(): Ray {
    return stage.rayThrough(controls.point).ray;
  }

  return {
    get active() {
      return active;
    },
    toggle,
    take() {
      crane.step(active);
      const commands = active && controls.step() ? sculptor.press(ray()) : sculptor.release();
      return [...commands, ...queue.splice(0)];
    },
    draw() {
      const brushing = active && choices.settings.includes('radius');
      crane.draw();
      stage.camera.getWorldPosition(eye);
      const aim = brushing ? sculptor.aim(ray()) : undefined;
      ring.place(terrain, aim, choices.radius, eye);
      dot.place(terrain, aim, 0.4, eye);
      anchorRing.place(terrain, brushing ? sculptor.anchor : undefined, choices.radius, eye);
      if (active) panel.refresh(controls.device);
    },
  };
}
