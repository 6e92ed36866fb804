import { createRecorder } from '@tickwork/replay';
import { createFixedLoop } from '@tickwork/time-tracker';
import { Fog, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { step } from './game';
import { say, statusOf } from './hud';
import { listenToKeys } from './input';
import { createLevel } from './level';
import { createModels } from './models';
import { savesFor } from './save';
import { createView } from './view';

const level = createLevel();
const saves = savesFor(level);
const models = createModels();
const scene = new Scene().add(level.solids, ...Object.values(models));
scene.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true }));
scene.fog = new Fog(0xffffff, 35, 100);

const camera = new PerspectiveCamera(38);
camera.position.set(0, 20, 21);
camera.lookAt(0, 0, -0.5);
const renderer = new WebGLRenderer({ antialias: true });
renderer.shadowMap.enabled = true;
document.body.prepend(renderer.domElement);
function resize(): void {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.zoom = Math.min(1, camera.aspect / 1.6); // keeps the whole level in a narrow window
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

const sim = saves.createSim(step);
const newGame = sim.save();
let recorder = createRecorder(sim);
let view = createView(scene, models, sim.game);
const takeInput = listenToKeys();
const loop = createFixedLoop({
  fixedUpdate() {
    view.remember();
    recorder.step(takeInput());
  },
  update(_dt, alpha) {
    // Loading and going back in time both make a new game.
    if (view.game !== sim.game) {
      view.dispose();
      view = createView(scene, models, sim.game);
    }
    view.draw(loop.paused ? 1 : alpha);
    say('status', statusOf(sim.game));
    renderer.render(scene, camera);
  },
});
let last: number | undefined;
renderer.setAnimationLoop((now) => {
  loop.advance((now - (last ?? now)) / 1000);
  last = now;
});

function load(saved: unknown, notice: string): void {
  sim.restore(saved);
  recorder = createRecorder(sim);
  say('notice', notice);
}
addEventListener('keydown', ({ code }) => {
  try {
    if (code === 'KeyR') load(newGame, '');
    if (code === 'KeyK') {
      localStorage.setItem('market-day', JSON.stringify(sim.save()));
      say('notice', 'Saved.');
    }
    if (code === 'KeyL') {
      const text = localStorage.getItem('market-day');
      if (text === null) say('notice', 'Nothing is saved yet.');
      else load(text, 'Loaded.');
    }
  } catch (error) {
    say('notice', String(error));
  }
});

// #region devtools
if (import.meta.env.DEV) {
  const { createDevtools } = await import('@tickwork/devtools');
  const devtools = createDevtools();
  devtools.watch('game', () => ({ ...sim.game, loop, recorder }));
}
// #endregion devtools
