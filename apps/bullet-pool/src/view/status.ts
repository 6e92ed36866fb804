import { type Hud, palette, type Stage } from '@tickwork/demo-kit';
import { STEP } from '@tickwork/demo-kit/sim';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import type { Options } from '../sim/state';

const { goal, seconds } = settings.round;

/** The round's goal, in a sentence. */
export const GOAL: string = `Shoot the targets, but not the bombs. Score ${goal} in ${seconds} seconds.`;

const POLICY_EFFECTS: Record<Options['policy'], string> = {
  refuse: 'a full pool holds your fire',
  'recycle-oldest': 'a full pool takes back the oldest shot',
  throw: 'a full pool jams the cannon',
};

function goalOf({ state, pools }: Sim): string {
  if (!state.options.storm) return state.cannon.jam ? 'Jammed! Fire in shorter bursts.' : GOAL;
  return `Storm: ${pools.bullet.active.toLocaleString('en')} bullets in one draw. The clock and the score wait.`;
}

/** Announces the game's events, and returns the function that keeps the HUD's figures current. */
export function showStatus(sim: Sim, hud: Hud, stage: Stage, restart: () => void): () => void {
  sim.events.on('hit', ({ points, x, z }) => {
    if (points === 0) return;
    const at = stage.toPage({ x, y: settings.cannon.height * 2, z });
    hud.float(points > 0 ? `+${points}` : `−${-points}`, at, points > 0 ? palette.white : palette.red);
  });
  sim.events.on('jammed', (message) => hud.announce(`Jammed! ${message}`));
  sim.events.on('decided', (result) => hud.announce(result === 'won' ? `${goal} points!` : 'Time!'));
  sim.events.on('ended', (result) => {
    const { score, stepsLeft } = sim.state.round;
    if (result === 'won')
      hud.showEnd(
        'Top prize!',
        `${score} points, with ${(stepsLeft * STEP).toFixed(1)} s to spare.`,
        restart,
      );
    else
      hud.showEnd(
        'Out of time',
        `${score} of ${goal} points. Stars are worth ${settings.points.star}: aim ahead of them.`,
        restart,
      );
  });
  let { policy } = sim.state.options;
  return () => {
    const { round, options, cannon } = sim.state;
    // A jam on the same step has more to say.
    if (options.policy !== policy && !(cannon.jam && options.policy === 'throw'))
      hud.announce(`${options.policy}: ${POLICY_EFFECTS[options.policy]}`);
    policy = options.policy;
    hud.setGoal(goalOf(sim));
    hud.setStat('Score', `${round.score} / ${goal}`);
    hud.setStat('Time', Math.ceil(round.stepsLeft * STEP));
    hud.setStat('Policy', policy);
  };
}
