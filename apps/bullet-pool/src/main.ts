import { launchDemo } from '@tickwork/demo-kit';
import { stepsIn } from '@tickwork/demo-kit/sim';
import { createSim, type SimInput } from './sim/sim';
import { placeCamera } from './view/camera';
import { showCannon } from './view/cannon-view';
import { actions, Controls } from './view/controls';
import { showFairground } from './view/fairground';
import { inspect } from './view/inspect';
import { showPooledThings } from './view/pooled-things';
import { GOAL, showStatus } from './view/status';

launchDemo(
  {
    title: 'Bullet Pool',
    goal: GOAL,
    actions,
    controls: {
      keyboard: [
        ['Mouse / A D', 'aim'],
        ['Click / Space', 'fire'],
        ['P', 'pool policy'],
        ['X', 'storm'],
      ],
      touch: [
        ['Tap', 'shoot there'],
        ['Stick', 'aim'],
      ],
    },
  },
  ({ stage, input, hud, inspector, recordings, seed }) => {
    const sim = createSim({ seed });
    const controls = new Controls(sim, input, stage, recordings);
    const restart = (): void => {
      const { policy, allocation } = controls.options;
      recordings.load(createSim({ seed: ++seed }).save());
      // Presses made under the end screen must not start the next round.
      controls.take();
      controls.choose({ policy, allocation });
    };
    const graphTime = inspect(sim, controls, inspector);
    const drawStatus = showStatus(sim, hud, stage, restart);
    const drawFairground = showFairground(stage.scene);
    const drawCannon = showCannon(sim, stage.scene, recordings);
    const drawPooledThings = showPooledThings(sim, stage.scene);
    stage.castShadowsAround({ x: 0, y: 0, z: -16 }, 30);
    Object.assign(stage.fog, { near: 45, far: 150 });
    // Timed inside the recorder, so that its keyframes stay out of the graph.
    const timedStep = (next: SimInput): void => {
      const start = performance.now();
      sim.step(next);
      if (!recordings.seeking) graphTime(performance.now() - start);
    };
    const step = recordings.record(
      { step: timedStep, save: sim.save, restore: sim.restore },
      // A keyframe in a storm would hold 10,000 bullets, so it waits.
      {
        name: 'bullet-pool',
        version: 1,
        keyframeEvery: stepsIn(30),
        keep: stepsIn(2 * 60),
        isBusy: () => sim.pools.bullet.active > 500,
      },
    );

    return {
      sim,
      step: () => step(() => controls.take()),
      draw(dt, alpha) {
        placeCamera(stage);
        drawFairground(dt);
        drawCannon(dt);
        drawPooledThings(alpha);
        drawStatus();
      },
    };
  },
);
