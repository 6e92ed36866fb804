// biome-ignore-all format: lines of dialogue read best one a line
import type { DefaultSeason } from '@tickwork/time-tracker';
import type { ItemId } from './items';

/** What a villager says. Each is a list of pages. `chat` has several, which take turns by day. */
export interface Lines {
  meet: string[];
  chat: string[][];
  rain: string[];
  liked: string[];
  neutral: string[];
  disliked: string[];
  /** What is said of a gift instead, on a birthday. */
  birthday: Record<'liked' | 'neutral' | 'disliked', string[]>;
  /** Refusing a gift from a stranger, and a second one in a day. */
  stranger: string[];
  enough: string[];
}

/** One villager. */
export interface Villager {
  role: string;
  home: string;
  /** In metres a second. */
  speed: number;
  birthday: { season: DefaultSeason; day: number };
  likes: ItemId[];
  dislikes: ItemId[];
  lines: Lines;
}

const table = {
  Mara: {
    role: 'Baker', home: 'bakery', speed: 1.5, birthday: { season: 'spring', day: 3 }, likes: ['egg', 'berry'], dislikes: ['mushroom'],
    lines: {
      meet: ["You've taken the old farm! I'm Mara. If you smell burning, that's only breakfast.", 'Bring me an egg some day and we shall be great friends.'],
      chat: [['Up at four, floury by five.'], ['I save the crusts for the ducks in the forest. They have no manners.'], ['Otto says my rolls have shrunk. His hands have grown.']],
      rain: ['Nothing rises in this damp. Not even Pip.'],
      liked: ['Oh, this is going straight into a tart. Thank you!'], neutral: ["That's kind. I'll find it a pie."], disliked: ['It grew on a log, dear.'],
      birthday: {
        liked: ['My favourite, and on my birthday! Who told you?', 'I am shutting the oven. Today somebody else can smell of smoke.'],
        neutral: ['A birthday present! I only ever get asked to bake the cake.'],
        disliked: ['On my birthday, dear? I shall put it somewhere far from the cake.'],
      },
      stranger: ["I don't take things from strangers. Put that away and say hello."], enough: ['One a day, or people will talk.'],
    },
  },
  Otto: {
    role: 'Shopkeeper', home: 'rose cottage', speed: 1.4, birthday: { season: 'summer', day: 9 }, likes: ['pumpkin', 'carrot'], dislikes: ['feed', 'turnipSeeds'],
    lines: {
      meet: ['Otto. Seeds and feed, eight to five, never on a Sunday.', 'Come to the counter. I do no business in the street.'],
      chat: [['Turnips are quick. Pumpkins are worth the wait.'], ['The cart empties your bin at six, awake or not.'], ['I have never once opened late. Do not make me.']],
      rain: ['Free water for you, and no customers for me.'],
      liked: ['From my own seed! I may put it in the window.'], neutral: ['Hm. I shall enter it in the book.'], disliked: ['I sold you this.'],
      birthday: {
        liked: ['I had hoped nobody would remember my birthday. I withdraw that.', 'The finest I have seen. It goes in the book in red ink.'],
        neutral: ['One birthday present, received in fair condition. Thank you.'],
        disliked: ['My own stock, for my birthday. You have left the price on.'],
      },
      stranger: ['No goods without an introduction. Empty hands first.'], enough: ["Today's deliveries are closed."],
    },
  },
  Tobin: {
    role: 'Rancher', home: 'ranch house', speed: 1.7, birthday: { season: 'autumn', day: 14 }, likes: ['carrot', 'feed'], dislikes: ['berry'],
    lines: {
      meet: ["Name's Tobin. The cows are Button, Biscuit and Margaret.", 'Fill your trough each day and the hens will do the rest.'],
      chat: [['An egg in the incubator is a hen by tomorrow.'], ["It's a long walk to the forest, but Margaret likes her herbs."], ['Leave a gate as you found it.']],
      rain: ['The cows lay down an hour ago. They always know.'],
      liked: ["Now that's a present. I might even share it."], neutral: ['Much obliged.'], disliked: ['These bring me out in spots.'],
      birthday: {
        liked: ['The cows forgot my birthday, and you bring me this!', 'Margaret is not getting any.'],
        neutral: ['For my birthday? That is one more than the cows gave me.'],
        disliked: ['Spots, for my birthday. And I had washed specially.'],
      },
      stranger: ["Don't know you yet. Free your hand and shake mine."], enough: ['Pockets are full, friend.'],
    },
  },
  Wren: {
    role: 'Woodcutter', home: 'cabin', speed: 1.8, birthday: { season: 'winter', day: 2 }, likes: ['mushroom', 'egg'], dislikes: ['turnip'],
    lines: {
      meet: ['Wren.', '…You can pick what grows in the forest. It comes back by morning.'],
      chat: [['Good wood today.'], ['There is one fish in the forest pond. We have an understanding.'], ['I go to town for lunch. That is enough town.']],
      rain: ['Good. Quieter.'],
      liked: ['…That is exactly right. Thank you.'], neutral: ['All right.'], disliked: ['No.'],
      birthday: {
        liked: ['My birthday. And you knew what to bring.', '…Stay a while, if you like.'],
        neutral: ['A birthday present. Huh. Thanks.'],
        disliked: ['It was a good birthday. Until now.'],
      },
      stranger: ['Who are you? Put that down first.'], enough: ['Tomorrow.'],
    },
  },
  Pip: {
    role: 'Child', home: 'ivy cottage', speed: 2.2, birthday: { season: 'spring', day: 12 }, likes: ['berry', 'pumpkin'], dislikes: ['turnip', 'carrot'],
    lines: {
      meet: ["I'm Pip! I've been minding your chickens. Nobody asked me to.", 'You dig with the hoe, then seeds, then water. I watched the last farmer do it.'],
      chat: [['I can get from here to the ranch without stopping once.'], ['I dropped a button in the well. I am waiting for the splash.'], ['If you sleep, does everyone else keep going? I think they do.']],
      rain: ['I have been in every puddle. Twice!'],
      liked: ['For ME? Best day ever!'], neutral: ["Thanks! What's it for?"], disliked: ['That is a vegetable.'],
      birthday: {
        liked: ["It's my birthday AND it's my favourite!", "You can be my best friend. I'll tell the old one."],
        neutral: ["A birthday present! I'm practically nine! What does it do?"],
        disliked: ["A vegetable? On my BIRTHDAY? I'm telling."],
      },
      stranger: ["I'm not allowed things from strangers. Put it away and say hi!"], enough: ["I've had one. I counted."],
    },
  },
  Ilse: {
    role: 'Painter', home: 'east cottage', speed: 1.2, birthday: { season: 'summer', day: 21 }, likes: ['turnip', 'mushroom'], dislikes: ['egg'],
    lines: {
      meet: ['Stand still, you are in my light. There. I am Ilse.', 'I have painted your pond for thirty years, and I hope to go on.'],
      chat: [['The light is best just before I pack up.'], ['Nobody looks properly at a turnip.'], ['I walk slowly so as to arrive with everything noticed.']],
      rain: ['Watercolours, then. Whether I like it or not.'],
      liked: ['What a shape! It shall sit for me tomorrow.'], neutral: ['How thoughtful.'], disliked: ['Impossible to draw. Take my word.'],
      birthday: {
        liked: ['I stopped counting birthdays, but I shall count this one.', 'It will have the big canvas, and you may be in the corner.'],
        neutral: ['So you found out my birthday. It is pleasant to be noticed in turn.'],
        disliked: ['So many birthdays, and this is the first I shall paint over.'],
      },
      stranger: ['We have not been introduced. Put that away, and we shall be.'], enough: ['One still life at a time.'],
    },
  },
} satisfies Record<string, Villager>;

/** A villager's name. */
export type VillagerId = keyof typeof table;
/** Everyone in the village. */
export const villagers: Readonly<Record<VillagerId, Villager>> = table;
/** The keys of {@link villagers}. */
export const VILLAGER_IDS = Object.keys(villagers) as VillagerId[];
/** Who keeps the shop, and where. */
export const SHOP = { keeper: 'Otto', place: 'counter' } as const;
/** Who runs errands, what they offer, and the two legs of the run. */
export const ERRAND = {
  runner: 'Pip',
  offer: "Want some berries from the forest? I'll leave them in your yard. I'm ever so fast.",
  fetch: { go: 'berry bush', do: 'pick berries' },
  bring: { go: 'farm yard', do: 'bring you berries' },
} as const;
