import { launchDemo } from '@tickwork/demo-kit';
import './view/ui/ghost.css';
import { createSim } from './sim/sim';
import { actions, hints } from './view/controls/bindings';
import { Controls } from './view/controls/controls';
import { inspect } from './view/inspect';
import { Link } from './view/link';
import { type Layer, showScene } from './view/scene';
import { Soundscape } from './view/sound/soundscape';
import { showMap } from './view/ui/map';
import { Menu } from './view/ui/menu';
import { showPrompts } from './view/ui/prompts';
import { GOAL, showStatus } from './view/ui/status';
import { showToolbar } from './view/ui/toolbar';

launchDemo({ title: 'Hollow House', goal: GOAL, actions, controls: hints, inspectorSpoils: true }, (demo) => {
  const { stage, input, hud, inspector, overlay, recordings, seed } = demo;
  const sim = createSim({ seed });
  const link = new Link(sim);
  const controls = new Controls(demo, link);
  const sound = new Soundscape();
  const menu = new Menu(link, sim.kinds, overlay, recordings, () => inspector.clear());
  const scene = showScene(stage);
  const layers: Layer[] = [
    scene,
    sound,
    showPrompts(stage, overlay),
    showStatus(link, hud, overlay),
    showMap(overlay),
    showToolbar(overlay, sound, controls, menu),
    inspect(link, sim.kinds, inspector, stage),
  ];
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let time = 0;
  link.record(recordings, { panels: menu.panels, resync: scene.cut });

  return {
    sim,
    poll() {
      controls.poll();
      if (input.takePress('mute')) sound.toggleMute();
      if (menu.panels.drive(input)) controls.discard();
      else if (input.takePress('menu')) menu.toggle();
    },
    step() {
      if (menu.open) return;
      for (const event of link.step(() => controls.send())) for (const layer of layers) layer.hear?.(event);
      menu.step();
    },
    draw(seconds, between) {
      const { before, now } = link;
      const [dt, alpha] = menu.open ? [0, 1] : [seconds, between];
      const living = now.players.filter(({ activity }) => activity !== 'dead');
      time += dt;
      const frame = {
        before,
        now,
        alpha,
        dt,
        time,
        watched: living.length > 0 ? living : now.players,
        calm: lessMotion.matches,
      };
      for (const layer of layers) layer.draw(frame);
    },
  };
});
