import { launchDemo } from '@tickwork/demo-kit';
import './view/ui/ghost.css';
import { createSim } from './sim/sim';
import { actions, hints } from './view/controls/bindings';
import { Controls } from './view/controls/controls';
import { inspect } from './view/inspect';
import { drawLayers, showHouseAndHud } from './view/layers';
import { Link } from './view/link';
import type { Layer } from './view/scene';
import { Soundscape } from './view/sound/soundscape';
import { Menu } from './view/ui/menu';
import { GOAL } from './view/ui/status';
import { showToolbar } from './view/ui/toolbar';

launchDemo({ title: 'Hollow House', goal: GOAL, actions, controls: hints, inspectorSpoils: true }, (demo) => {
  const { stage, input, inspector, overlay, recordings, seed } = demo;
  const sim = createSim({ seed });
  const link = new Link(sim);
  const controls = new Controls(demo, link);
  const sound = new Soundscape();
  const menu = new Menu(link, sim.kinds, overlay, recordings);
  const view = showHouseAndHud(demo, link);
  const mind = inspect(link, sim.kinds, inspector, stage);
  // Straight from the sim, so that the log fills again when the timeline plays the past.
  sim.events.on('event', mind.hear);
  const layers: Layer[] = [
    ...view.layers,
    sound,
    showToolbar(overlay, sound, menu, controls),
    { draw: mind.draw },
  ];
  const draw = drawLayers(link, layers);
  link.record(recordings, { panels: menu.panels, resync: view.cut });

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
    draw: (dt, alpha) => (menu.open ? draw(0, 1) : draw(dt, alpha)),
  };
});
