import { launchDemo } from '@tickwork/demo-kit';
import { createSim } from './sim/sim';
import { createCamera } from './view/camera';
import { actions, Controls } from './view/controls';
import { showDecoy } from './view/decoy-view';
import { showEffects } from './view/effects';
import { showHorde } from './view/horde';
import { inspect } from './view/inspect';
import { showKeeper } from './view/keeper';
import { showMarkers } from './view/markers';
import { showScenery } from './view/scenery';
import { GOAL, showStatus } from './view/status';

launchDemo(
  {
    title: 'Skeleton Enemy',
    goal: GOAL,
    actions,
    controls: {
      keyboard: [
        ['WASD', 'move'],
        ['Space', 'shoot the nearest'],
        ['Click', 'shoot there'],
        ['E', 'decoy'],
        ['C', 'sight cone'],
      ],
      touch: [
        ['Stick', 'move'],
        ['Fire', 'the nearest'],
        ['Tap', 'shoot there'],
      ],
    },
  },
  ({ stage, input, hud, inspector, overlay, recordings, seed }) => {
    const sim = createSim({ seed });
    const controls = new Controls(sim, input, stage);
    const restart = (): void => {
      // Presses made under the end screen must not reach the next night.
      const { cone } = controls.take();
      const next = createSim({ seed: ++seed });
      next.step({ cone });
      recordings.load(next.save());
    };
    const showsCones = inspect(sim, controls, inspector);
    const keeper = showKeeper(sim, stage.scene, recordings);
    const horde = showHorde(sim, stage.scene);
    const followKeeper = createCamera(stage, keeper.position);
    const drawScenery = showScenery(stage);
    const drawDecoy = showDecoy(sim, stage.scene);
    const drawEffects = showEffects(sim, stage.scene, recordings);
    const drawMarkers = showMarkers(sim, stage, hud, overlay);
    const drawStatus = showStatus(sim, { hud, stage, overlay }, restart);
    const track = (): void => {
      keeper.record();
      horde.record();
    };
    const step = recordings.record(sim, {
      name: 'skeleton-enemy',
      version: 1,
      resync() {
        // Twice, so that nothing is drawn on its way from where it was.
        track();
        track();
        // A second's easing at once, since no time passes while a recording is paused.
        keeper.draw(1, 1);
        followKeeper(1, true);
      },
    });

    return {
      sim,
      step() {
        step(() => controls.take());
        track();
      },
      draw(dt, alpha) {
        keeper.draw(dt, alpha);
        horde.draw(dt, alpha, showsCones());
        followKeeper(dt, controls.touched);
        drawScenery(dt);
        drawDecoy(dt);
        drawEffects(dt, alpha);
        drawMarkers();
        drawStatus();
      },
    };
  },
);
