import { launchDemo } from '@tickwork/demo-kit';
import { createSim } from './sim/sim';
import { createClouds } from './view/clouds';

import { LevelView, STATE_COLORS } from './view/level-view';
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
    inspector.watch('State machine', () => sim.seeker, {
      note: "A click drives the player cube's colour.",
      colors: STATE_COLORS,
    });
    inspector.watch('Events', sim.events, { note: 'Each event, and the listeners it reached.' });
    inspector.watch('Singletons', () => sim.registry, { note: "A level's own end with it." });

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
