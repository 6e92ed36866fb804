import { createDevtools } from '@tickwork/devtools';
import { Game, Scale } from 'phaser';
import { offerRecordings, onPlayAgain } from './hud';
import { Village } from './scene';

const parent = document.querySelector('main') as HTMLElement;
const density = Math.min(devicePixelRatio, 2);
const village = new Village();
const game = new Game({
  scene: village,
  banner: false,
  audio: { noAudio: true },
  // The tools lie over the canvas, and a press on them is not for the game.
  input: { windowEvents: false },
  scale: { parent, mode: Scale.NONE, zoom: 1 / density },
});

// Phaser's own resizing ignores the screen's density, which blurs a phone.
game.events.once('ready', () => {
  const fit = (): unknown => game.scale.resize(parent.clientWidth * density, parent.clientHeight * density);
  new ResizeObserver(fit).observe(parent);
});
onPlayAgain(() => village.begin());
offerRecordings(
  () => village.session.recording(),
  (file) => village.begin(file),
);

// #region devtools
const devtools = createDevtools();
devtools.watch('game', () => village.session?.game, { ground: () => village.session.game.tiles });
devtools.watch('loop', village.loop);
// Going back in time replaces the game, which the scene's sprites are tied to.
devtools.watch('timeline', () => village.session?.tape, {
  onSeek: () => village.scene.restart({ session: village.session }),
});
// #endregion devtools

// For the console and the browser tests.
Object.assign(window, { tickwork: village });
