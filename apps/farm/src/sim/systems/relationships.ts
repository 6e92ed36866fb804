import type { NpcWorld } from '@tickwork/npc-schedule';
import { type ItemId, items } from '../content/items';
import { type VillagerId, villagers } from '../content/villagers';
import { settings } from '../settings';
import { plus } from '../state';
import type { Facts } from '../timetables';
import type { Context } from './context';
import { spend } from './inventory';

const { friendship } = settings;

type World = Pick<NpcWorld<VillagerId, string, string, Facts>, 'fact' | 'setFact' | 'where'>;

/** The sheet's `hearts`, for so many points of friendship. */
export function heartsOf(points: number): number {
  return Math.max(Math.floor(points / friendship.perHeart), 0);
}

/** Meetings, talks and gifts. */
export class Relationships {
  readonly #context: Context;
  readonly #world: World;

  constructor(context: Context, world: World) {
    this.#context = context;
    this.#world = world;
    const newDay = (): void => {
      for (const friend of Object.values(context.state.friends))
        friend.talkedToday = friend.giftedToday = false;
    };
    context.bus.on('midnight', newDay, { label: 'relationships' });
  }

  /** Speaks to a villager, offering what is in hand unless that is a tool, and returns what they say. */
  approach(id: VillagerId, held: ItemId | null): string[] {
    return held === null || items[held].tool ? this.#talk(id) : this.#give(id, held);
  }

  #talk(id: VillagerId): string[] {
    const { state, clock } = this.#context;
    const { lines } = villagers[id];
    const friend = state.friends[id];
    const { met, talkedToday } = friend;
    friend.met = friend.talkedToday = true;
    if (!talkedToday) this.#befriend(id, friendship.talk);
    if (!met) return [...lines.meet];
    // A row's `data` is what they have to say while they follow it.
    const { data } = this.#world.where(id);
    if (typeof data === 'string') return [data];
    return [
      ...(this.#world.fact('rain') && !talkedToday
        ? lines.rain
        : lines.chat[clock.now.day % lines.chat.length]),
    ];
  }

  #give(id: VillagerId, item: ItemId): string[] {
    const { state, clock } = this.#context;
    const { lines, likes, dislikes, birthday } = villagers[id];
    const friend = state.friends[id];
    if (!friend.met) return [...lines.stranger];
    if (friend.giftedToday) return [...lines.enough];
    if (!spend(this.#context, item)) return this.#talk(id);
    friend.giftedToday = true;
    const taste = likes.includes(item) ? 'liked' : dislikes.includes(item) ? 'disliked' : 'neutral';
    const isBirthday = clock.now.season === birthday.season && clock.now.day === birthday.day;
    this.#befriend(id, friendship[taste] * (isBirthday ? friendship.birthdayFactor : 1));
    return [...(isBirthday ? lines.birthday : lines)[taste]];
  }

  #befriend(villager: VillagerId, points: number): void {
    const friend = this.#context.state.friends[villager];
    friend.points = plus(friend.points, points);
    this.#world.setFact('hearts', heartsOf(friend.points), villager);
    this.#context.bus.emit('befriended', { villager, points });
  }
}
