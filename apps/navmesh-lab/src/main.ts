import './view/lab.css';
import { createOrbit, launchDemo, receiveFiles } from '@tickwork/demo-kit';
import type { Bench } from './bench';
import { createEditing } from './editing/editing';
import { Hand } from './editing/hand';
import type { Level } from './levels/level';
import { levelOfRecording } from './levels/recorded';
import { TapeDeck } from './tape-deck';
import { type BenchView, type Layers, showBench } from './view/bench-view';
import { actions, createControls } from './view/controls';
import { inspect } from './view/inspect';
import { GOAL, showStatus } from './view/status';
import { Workshop } from './workshop';

launchDemo(
  {
    title: 'Navmesh Lab',
    goal: GOAL,
    actions,
    catchUp: 1 / 25,
    controls: {
      keyboard: [
        ['Click / Space', 'path or gate'],
        ['1 2 3', 'place'],
        ['N', 'select'],
        ['Drag / WASD QE RF', 'camera'],
        ['C', 'call'],
        ['M', 'more agents'],
        ['L', 'level'],
      ],
      touch: [
        ['Tap', 'path or gate'],
        ['Drag, pinch', 'camera'],
      ],
    },
  },
  (demo) => {
    const { stage, hud, inspector, recordings, seed } = demo;
    const workshop = new Workshop(seed);
    const orbit = createOrbit(stage);
    const layers: Layers = { Level: true, Navmesh: true, 'Agent rings': false };
    const pickFile = receiveFiles((files) => {
      // A model often comes with its materials and textures.
      const models = files.filter(({ name }) => /\.(obj|glb)$/i.test(name));
      // The kit takes recordings only once there is a sim.
      if (!workshop.bench && files[0].name.includes('.recording.'))
        hud.notice.showProblem('Nothing is baked yet', 'Drop the recording again once a level shows.');
      else if (models.length > 1)
        hud.notice.showProblem('One level at a time', `You dropped ${models.length} models.`);
      else workshop.open(models[0] ?? files[0]);
    });
    const deck = new TapeDeck(recordings);
    const hand = new Hand(workshop, hud, deck.send);
    const editing = createEditing(demo, deck.send, hand, () => view);
    inspect(inspector, workshop, deck.send, layers, pickFile, () => hand.removeAll());
    const takeCommands = createControls(demo, workshop, orbit, editing);
    const drawStatus = showStatus(workshop, hud);
    let view: BenchView | undefined;
    let shown: { level: Level; venue: Bench['venue']; mesh: Bench['sim']['mesh'] } | undefined;
    let wasPlaying = false;

    /** Draws the sim's present mesh, which each bake and each restore replaces. */
    function show({ level: own, venue: home, sim }: Bench): void {
      const { venue, mesh } = sim;
      if (mesh === shown?.mesh) return;
      const level = venue === home ? own : venue === shown?.venue ? shown.level : levelOfRecording(venue);
      mesh.precompute();
      view?.dispose();
      view = showBench(level, sim, stage.scene, layers);
      // On an upright phone, a steeper view fills more of the screen.
      const y = stage.camera.aspect < 1 ? 1.7 : 0.9;
      if (level !== shown?.level) orbit.frame(view.bounds, { x: 0.12, y, z: 1 });
      shown = { level, venue, mesh };
    }

    workshop.events.on('replacing', () => deck.stop());
    workshop.events.on('ready', (bench) => {
      deck.record(bench.sim, () => {
        editing.deselect();
        show(bench);
        view?.remember();
      });
      show(bench);
    });
    workshop.chooseNext();

    return {
      get sim() {
        return workshop.bench?.sim;
      },
      poll(seconds) {
        // A bake from before would end the recording as it lands.
        if (recordings.playing && !wasPlaying && workshop.pending) workshop.cancel();
        wasPlaying = recordings.playing;
        for (const command of takeCommands(seconds, view)) deck.send({ command });
        view?.animate(seconds, hand.thing?.name);
      },
      step() {
        view?.remember();

        deck.advance();
      },
      draw(dt, alpha) {
        view?.draw(dt, alpha);
        editing.draw();
        drawStatus();
      },
    };
  },
);
