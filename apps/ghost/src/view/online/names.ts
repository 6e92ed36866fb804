import { element, type Stage, setText } from '@tickwork/demo-kit';
import { PLAYER_IDS } from '../../sim/protocol';
import { PLAYER_COLORS } from '../players';
import type { Layer } from '../scene';

const OVER_HEAD = 2.3;

/** Writes the other players' names over their heads, as text. */
export function showNames(stage: Stage, overlay: HTMLElement): Layer {
  const tags = PLAYER_IDS.map((id) => {
    const tag = element('p', { className: 'name-tag', hidden: true });
    tag.style.color = PLAYER_COLORS[id];
    overlay.querySelector('canvas')?.after(tag);
    return tag;
  });
  return {
    draw({ now, me }) {
      for (const [index, tag] of tags.entries()) {
        const player = now.players.find(({ id }) => id === PLAYER_IDS[index] && id !== me);
        tag.hidden = !player?.name;
        if (!player) continue;
        setText(tag, `${player.name}${player.away ? ' (away)' : ''}`);
        const { x, y } = stage.toPage({ ...player.position, y: OVER_HEAD });
        tag.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
      }
    },
  };
}
