import { createFixedLoop } from '@tickwork/time-tracker';
import { Fog, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { createGame, type Game, step } from './game';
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

let game = createGame(level);
let view = createView(scene, models, game);
const takeInput = listenToKeys();
const loop = createFixedLoop({
  fixedUpdate(dt) {
    view.remember();
    step(game, takeInput(), dt);
  },
  update(_dt, alpha) {
    view.draw(alpha);
    say('status', statusOf(game));
    renderer.render(scene, camera);
  },
});
let last: number | undefined;
renderer.setAnimationLoop((now) => {
  loop.advance((now - (last ?? now)) / 1000);
  last = now;
});

function play(next: Game, notice: string): void {
  view.dispose();
  game = next;
  view = createView(scene, models, game);
  say('notice', notice);
}
addEventListener('keydown', ({ code }) => {
  try {
    if (code === 'KeyR') play(createGame(level), '');
    if (code === 'KeyK') {
      localStorage.setItem('market-day', JSON.stringify(saves.save(game)));
      say('notice', 'Saved.');
    }
    if (code === 'KeyL') {
      const text = localStorage.getItem('market-day');
      if (text === null) say('notice', 'Nothing is saved yet.');
      else play(saves.load(text), 'Loaded.');
    }
  } catch (error) {
    say('notice', String(error));
  }
});
