import { launchDemo, Panels } from '@tickwork/demo-kit';
import { stepsIn } from '@tickwork/demo-kit/sim';
import './ui/underwater.css';
import { createSim } from './sim/sim';
import { actions, hints } from './ui/actions';
import { createCompass } from './ui/compass';
import { Controls } from './ui/controls';
import { inspect } from './ui/inspect';
import { createMenus, showEnd, showMenu } from './ui/menus';
import { showNotices } from './ui/notices';
import { createPrompt } from './ui/prompt';
import { createStatus } from './ui/status';
import { createToolbar } from './ui/toolbar';
import { GOAL } from './ui/words';
import { createSculptMode } from './view/sculpt';
import { createWorldView } from './view/world-view';

launchDemo({ title: 'Underwater', goal: GOAL, controls: hints, actions }, (demo) => {
  const { stage, hud, inspector, overlay, recordings, seed } = demo;
  const sim = createSim({ seed });
  const view = createWorldView(sim, stage);
  const sculpt = createSculptMode(sim, demo);
  const panels = new Panels(overlay);
  const menus = createMenus(sim, demo, panels);
  const controls = new Controls(sim, demo, panels, sculpt, () => showMenu(menus, panels));
  const parts = [
    createStatus(sim, hud, overlay),
    createCompass(sim, overlay),
    createPrompt(sim, overlay, controls.look),
    createToolbar(sim, overlay, controls, sculpt),
  ];
  showNotices(sim, hud);
  inspect(sim, inspector, controls);
  const step = recordings.record(sim, {
    name: 'underwater',
    version: 1,
    // A keyframe holds every edit of the ground, so there are few of them.
    keyframeEvery: stepsIn(60),
    keep: stepsIn(5 * 60),
    panels,
    resync: () => view.cut(),
  });
  const showsGame = (): boolean => menus.playing || recordings.playing;
  void menus.showTitle();

  return {
    sim,
    poll: () => controls.poll(),
    step() {
      // Menus stop time.
      if (showsGame() && !panels.current) step(() => controls.take());
    },
    draw(dt, alpha) {
      const isOver = menus.playing && !recordings.playing && sim.state.phase !== 'playing';
      if (isOver && !panels.current) showEnd(sim, menus, panels);
      overlay.classList.toggle('playing', showsGame());
      overlay.classList.toggle('in-menu', !showsGame() || !!panels.current);
      overlay.classList.toggle('sculpting', sculpt.active);
      view.draw(dt, alpha, sculpt.viewpoint);
      sculpt.draw();
      for (const draw of parts) draw();
    },
  };
});
