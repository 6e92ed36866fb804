import './status.css';
import { type Demo, element, palette } from '@tickwork/demo-kit';
import { STEP } from '@tickwork/demo-kit/sim';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { TOTAL } from '../sim/waves';

const { list } = settings.waves;

/** The game's goal, in a sentence. */
export const GOAL: string = `Lay all ${TOTAL} skeletons to rest, with ${settings.skeleton.hitsToDie} hits each. Walls hide you, and a decoy draws them off.`;

/** Announces the game's events, and returns the function that keeps the HUD's figures current. */
export function showStatus(
  sim: Sim,
  { hud, stage, overlay }: Pick<Demo, 'hud' | 'stage' | 'overlay'>,
  restart: () => void,
): () => void {
  const wound = element('div', { className: 'vignette wound' });
  overlay.querySelector('canvas')?.after(element('div', { className: 'vignette' }), wound);
  const bar = element('div', { className: 'health', ariaHidden: 'true' });
  hud.append(bar);
  const above = ({ x, z }: { x: number; z: number }) => stage.toPage({ x, y: 2.8, z });

  sim.events.on('noticed', ({ id }) => {
    const skeleton = [...sim.skeletons].find((each) => each.id === id);
    if (skeleton) hud.float('!', above(skeleton), palette.gold);
  });
  sim.events.on('blow', ({ damage }) => {
    if (damage === 0 || hud.isQuiet()) return;
    hud.float(`−${damage}`, above(sim.state.player), palette.red);
    wound.animate({ opacity: [1, 0] }, 450);
  });
  sim.events.on('wave', (wave) =>
    hud.announce(`${wave === list.length ? 'The last wave' : `Wave ${wave}`} is rising`),
  );
  sim.events.on('ended', (result) => {
    const { player, waves } = sim.state;
    if (result === 'won')
      hud.showEnd(
        'The yard is quiet',
        `All ${TOTAL} lie still, and you have ${player.health} health left.`,
        restart,
      );
    else
      hud.showEnd(
        'You join the dead',
        `You laid ${waves.slain} of ${TOTAL} to rest. A hit cancels a swing, and you run faster when you hold your fire.`,
        restart,
      );
  });

  let { cone } = sim.state;
  return () => {
    const { player, waves } = sim.state;
    if (sim.state.cone !== cone)
      hud.announce(cone ? 'Cone off: they see all round' : 'Cone on: they see only ahead');
    cone = sim.state.cone;
    hud.setStat('Health', player.health);
    hud.setStat('Wave', `${waves.begun}/${list.length}`);
    hud.setStat('Slain', `${waves.slain}/${TOTAL}`);
    hud.setStat('Decoy', player.decoyWait ? `${Math.ceil(player.decoyWait * STEP)} s` : 'ready');
    bar.style.setProperty('--share', `${(100 * player.health) / settings.player.health}%`);
  };
}
