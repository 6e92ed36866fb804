import { launchDemo } from '@tickwork/demo-kit';
import './view/ui/ghost.css';
import './view/online/online.css';
import { IDLE } from './sim/seat';
import { createSim } from './sim/sim';
import { ownActions, ownHints } from './view/controls/bindings';
import { readOwnControls } from './view/controls/own-controls';
import { drawLayers, showHouseAndHud } from './view/layers';
import { showConnection } from './view/online/connection';
import { showNames } from './view/online/names';
import { OnlineLink } from './view/online/online-link';
import { OnlineMenu } from './view/online/online-menu';
import { Soundscape } from './view/sound/soundscape';
import { GOAL } from './view/ui/status';
import { showToolbar } from './view/ui/toolbar';

launchDemo(
  {
    title: 'Hollow House',
    goal: GOAL,
    actions: ownActions,
    controls: ownHints,
    inspectorSpoils: true,
    isOnline: true,
  },
  (demo) => {
    const { stage, input, overlay } = demo;
    // This sim only poses for the lobby. The game is played on the server.
    const backdrop = createSim({ seed: 0 });
    backdrop.step([{ from: 1, command: { type: 'join', player: 1 } }]);
    const link = new OnlineLink(backdrop.snapshot());
    const readControls = readOwnControls(demo);
    const sound = new Soundscape();
    const menu = new OnlineMenu(link, backdrop.kinds, overlay);
    const layers = [
      ...showHouseAndHud(demo, link).layers,
      sound,
      showNames(stage, overlay),
      showToolbar(overlay, sound, menu),
      showConnection(link, backdrop.kinds, demo),
    ];
    const draw = drawLayers(link, layers);

    return {
      sim: link,
      poll() {
        link.session?.tick();
        if (input.takePress('mute')) sound.toggleMute();
        if (!menu.panels.drive(input) && input.takePress('menu')) menu.toggle();
      },
      step() {
        const { session } = link;
        session?.act(menu.panels.current ? IDLE : readControls(session.own.state));
        menu.step();
      },
      draw(dt) {
        link.refresh();
        for (const event of link.session?.events.splice(0) ?? [])
          for (const layer of layers) layer.hear?.(event);
        draw(dt, 1);
      },
    };
  },
);
