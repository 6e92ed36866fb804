import { launchDemo } from '@tickwork/demo-kit';
import { stepsIn } from '@tickwork/demo-kit/sim';
import { createSim } from './sim/sim';
import type { Mode } from './sim/state';
import { insetsOf } from './ui/insets';
import { inspect } from './ui/inspect';
import { showStatus } from './ui/status';
import { showTip } from './ui/tip';
import { createToolbar } from './ui/toolbar';
import { GOALS, TOOL_TEXTS } from './ui/wording';
import { showBuildings } from './view/buildings';
import { FieldCamera } from './view/camera';
import { actions, Controls } from './view/controls';
import { showEffects } from './view/effects';
import { watchGestures } from './view/gestures';
import { showHorde } from './view/horde';
import { showMeshes } from './view/mesh-view';
import { showPreview } from './view/preview';
import { showRoutes } from './view/routes';
import { showScenery } from './view/scenery';
import { Survey } from './view/survey';

const NO_HAND = { intent: undefined, cursor: undefined };

launchDemo(
  {
    title: 'Siege',
    goal: GOALS.campaign,
    actions,
    catchUp: 1 / 15,
    controls: {
      keyboard: [
        ['Drag', 'draw a wall'],
        ['Click', 'place a tower'],
        ['WASD + Space', 'the same'],
        ['Wheel', 'zoom'],
        ['N', 'next wave'],
      ],
      touch: [
        ['Drag', 'draw'],
        ['Tap', 'place'],
        ['Pinch', 'zoom'],
      ],
    },
  },
  ({ stage, input, hud, inspector, overlay, recordings, seed }) => {
    const sim = createSim({ seed });
    const camera = new FieldCamera(stage);
    const controls = new Controls(sim, input, camera);
    const start = (mode: Mode): void => {
      // Presses made under the end screen must not reach the next game.
      input.discard();
      controls.take();
      controls.choose('wall');
      recordings.load(createSim({ seed: ++seed, mode }).save());
    };
    const toolbar = createToolbar(sim, controls, () =>
      start(sim.state.mode === 'sandbox' ? 'campaign' : 'sandbox'),
    );
    overlay.append(toolbar.element);
    watchGestures(stage, camera, controls);
    controls.onHint = (tool) => hud.announce(TOOL_TEXTS[tool].use);

    const survey = new Survey(sim);
    const inspection = inspect(sim, inspector);
    showScenery(stage.scene);
    const drawBuildings = showBuildings(sim, stage.scene);
    const drawHorde = showHorde(sim, stage.scene, () => inspector.open);
    const drawEffects = showEffects(sim, stage.scene, recordings);
    const drawMeshes = showMeshes(sim, stage.scene);
    const drawPreview = showPreview(sim, survey, stage.scene);
    const drawRoutes = showRoutes(stage.scene);
    const drawTip = showTip(sim, survey, stage, overlay);
    const drawStatus = showStatus(sim, { hud, stage }, () => start('campaign'));
    const step = recordings.record(sim, {
      name: 'siege',
      version: 1,
      keyframeEvery: stepsIn(30),
      // A keyframe of a horde takes several frames, so it waits for the end of the wave.
      isBusy: () => sim.marchers.active > 100,
      keep: stepsIn(3 * 60),
      resync() {
        // Strokes made over a recording must not reach the player's game.
        controls.cancel();
        controls.take();
        // A second at once, so that buildings stand at full height while a recording is paused.
        drawBuildings(1);
      },
    });

    return {
      sim,
      poll(seconds) {
        controls.poll(seconds);
        if (input.takePress('switchMode') && !recordings.playing) toolbar.switchMode();
      },
      step: () => inspection.measure(() => step(() => controls.take())),
      draw(dt, alpha) {
        drawStatus();
        toolbar.refresh();
        camera.update(insetsOf(overlay, hud, toolbar.element));
        const { intent, cursor } = recordings.playing ? NO_HAND : controls;
        const forecast = drawPreview(intent, cursor);
        drawRoutes(forecast.routes, dt, forecast.routes !== survey.routes);
        drawTip(intent, forecast, cursor);
        drawBuildings(dt);
        drawHorde(alpha);
        drawEffects(dt, alpha);
        drawMeshes(inspection.shownMesh(), dt);
      },
    };
  },
);
