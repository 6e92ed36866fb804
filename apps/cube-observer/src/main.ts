import { launchDemo } from '@tickwork/demo-kit';
import { createSim } from './sim/sim';
import { createClouds } from './view/clouds';
import { inspect } from './view/inspect';
import { LevelView } from './view/level-view';
import { showStatus } from './view/status';

launchDemo(
  {
    title: 'Cube Observer',
    goal: 'Wake the gold cube.',
    controls: {
      keyboard: [
        ['WASD / arrows', 'move'],
        ['Click', 'walk there'],
      ],
      touch: [
        ['Stick', 'move'],
        ['Tap', 'walk there'],
      ],
    },
  },
  ({ stage, input, hud, inspector, recordings, seed }) => {
    const sim = createSim({ seed });
    const start = sim.save();
    const drawStatus = showStatus(sim, hud, () => recordings.load(start));
    const clouds = createClouds();
    stage.scene.add(clouds);
    inspect(sim, inspector);

    let view = new LevelView(sim, stage);
    const rebuildView = (): void => {
      view.dispose();
      view = new LevelView(sim, stage);
    };
    const currentView = (): LevelView => {
      if (view.level !== sim.level) rebuildView();
      return view;
    };
    const step = recordings.record(sim, { name: 'cube-observer', version: 1, resync: rebuildView });

    return {
      sim,
      step() {
        step(() => {
          const tap = input.pointer.takeTap();
          return { move: input.move, click: tap && currentView().pick(tap) };
        });
        currentView().record();
      },
      draw(dt, alpha) {
        clouds.rotation.y += dt * 0.01;
        currentView().draw(dt, alpha);
        drawStatus();
      },
    };
  },
);
