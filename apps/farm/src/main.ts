import './ui/farm.css';
import { type Demo, type Game, launchDemo, Panels } from '@tickwork/demo-kit';
import { stepsIn } from '@tickwork/demo-kit/sim';
import { hashState } from '@tickwork/replay';
import { backdropSave } from './sim/backdrop';
import { settings } from './sim/settings';
import { createSim } from './sim/sim';
import { createBag } from './ui/bag';
import { type ActionName, actions, Controls, hints } from './ui/controls';
import { createCursor } from './ui/cursor';
import { createDialogueBox } from './ui/dialogue-box';
import { createEnd } from './ui/end';
import { inspect } from './ui/inspector/inspect';
import { createMenus, showMenu } from './ui/menus';
import { NoteStack } from './ui/note-stack';
import { showNotices } from './ui/notices';
import { createPrompt } from './ui/prompt';
import { showRelationships } from './ui/relationships';
import { currentSheet, followSheet, showSheetMistake } from './ui/sheet';
import { createShop } from './ui/shop';
import { createStatus } from './ui/status';
import { createFarmView } from './view/farm-view';

launchDemo(
  { title: 'Willowmere Farm', goal: `Ship ${settings.goal} coins' worth.`, controls: hints, actions },
  (demo) => {
    try {
      return createGame(demo);
    } catch (error) {
      showSheetMistake(demo.hud, error);
      // There is no game to lose yet.
      followSheet(demo.hud, () => location.reload());
      return { sim: undefined, step() {}, draw() {} };
    }
  },
);

function createGame(demo: Demo<ActionName>): Game {
  const { stage, hud, inspector, overlay, recordings, seed } = demo;
  const sim = createSim({ seed, sheet: currentSheet() });
  sim.restore(backdropSave(seed, currentSheet()));

  const cursor = createCursor(sim, demo);
  const view = createFarmView(sim, stage, () => cursor.fence);
  const panels = new Panels(overlay);
  const notes = new NoteStack(overlay, recordings);
  const menus = createMenus(sim, demo, panels, (text) => notes.show(text));
  const controls = new Controls(sim, demo, panels, {
    Friends: () => showRelationships(sim, panels),
    Menu: () => showMenu(menus, panels),
  });
  const parts = [
    createStatus(sim, hud, overlay),
    createBag(sim, overlay, controls),
    createPrompt(sim, overlay),
    createDialogueBox(sim, overlay, controls),
    createShop(sim, panels, controls, recordings),
    showNotices(sim, notes),
    createEnd(sim, menus, panels, recordings),
  ];
  inspect(sim, inspector, seed);
  const record = (sheet: string) =>
    recordings.record(sim, {
      name: 'farm',
      // The sheet is part of the rules.
      version: `1-${hashState(sheet.replaceAll('\r', ''))}`,
      keyframeEvery: stepsIn(20),
      panels,
      resync: () => controls.forget(),
    });
  let step = record(currentSheet());
  followSheet(hud, (text) => {
    sim.setSheet(text);
    step = record(text);
  });
  void menus.showTitle();

  return {
    sim,
    poll: () => controls.poll(),
    step() {
      // Menus stop time. The shop is part of the world, which goes on, as it does behind the title.
      if (!panels.current || ['shop', 'title'].includes(panels.current.name)) step(() => controls.take());
    },
    draw(dt, alpha) {
      overlay.classList.toggle('playing', menus.playing || recordings.playing);
      cursor.update();
      view.draw(dt, alpha);
      for (const draw of parts) draw();
    },
  };
}
