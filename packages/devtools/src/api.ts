/** Options of {@link createDevtools}. */
export interface DevtoolsOptions {
  /** Whether it starts open. Default false. */
  open?: boolean;
  /** An element for the panel to fill. The page then opens it by {@link Devtools.open}. By default it lies over the page, with a button. */
  container?: Element;
}

/** Options of every section. */
export interface SectionOptions {
  /** A line under the title that says what to look for. */
  note?: string;
  /** Whether it starts folded. Default false. */
  folded?: boolean;
}

/** Somebody on the map of scenes who is no NPC, such as the player. */
export interface Marker {
  /** The scene that it is in. */
  scene: string;
  /** Where it is there. */
  position: {
    /** Drawn to the right. */
    x: number;
    /** Drawn downward. */
    z: number;
  };
  /** As an agent's. With one, it is drawn as an arrow. */
  heading?: number;
}

/** The kinds of thing that a watch recognises. */
export type Kind =
  | 'bus'
  | 'signal'
  | 'machine'
  | 'pool'
  | 'poolSet'
  | 'registry'
  | 'clock'
  | 'loop'
  | 'sceneGraph'
  | 'world'
  | 'mesh'
  | 'crowd'
  | 'editor'
  | 'senses'
  | 'recorder'
  | 'replay';

/** Options of {@link Devtools.watch}. */
export interface WatchOptions extends SectionOptions {
  /** Shows only these kinds, of all that it finds. */
  only?: readonly Kind[];
  /** CSS colours by the name of a state or an NPC. */
  colors?: Readonly<Record<string, string>>;
  /** Leaves out the controls that change the game. Default false. */
  readOnly?: boolean;
  /** For a scene graph or an NPC world: a scene's navmesh or tile map, to draw as its ground. */
  ground?(scene: string): object | undefined;
  /** For the same: others to draw there. */
  markers?(): readonly Marker[];
  /** For a recorder or a replay: runs after the timeline has moved the game, so that views can catch up. */
  onSeek?(): void;
}

/** What a table's cell may hold. It is shown as text. */
export type Cell = string | number | boolean | undefined;

/** The ends and the step of a slider. */
export interface SliderRange {
  /** Its left end. */
  min: number;
  /** Its right end. */
  max: number;
  /** Default 1. */
  step?: number;
  /** Follows the number, with any space that it needs. */
  unit?: string;
}

/** The part of a machine's `outline()` that a diagram shows. */
export interface DiagramOutline {
  /** Its states. */
  states: readonly {
    /** The state's name. */
    name: string;
    /** Whether no arrow leaves it. */
    final?: boolean;
  }[];
  /** Its arrows. */
  transitions: readonly {
    /** Left out for an arrow from every state. */
    from?: string;
    /** Where it points. */
    to: string;
    /** Shown on hovering. */
    label?: string;
  }[];
}

/** The latest 200 happenings, with their times. Like the panel's own logs, it fills only while that is open, and follows the timeline. */
export interface Log {
  /** Adds one, with a second line of detail. */
  add(title: string, detail?: string): void;
  /** Forgets them all. */
  clear(): void;
}

/** Options of {@link Devtools.createGraph}. */
export interface GraphOptions<Series extends string = string> {
  /** What is measured, for screen readers. */
  label: string;
  /** Follows each figure. */
  unit: string;
  /** Each series' name and CSS colour. */
  series: Readonly<Record<Series, string>>;
}

/** Bars for the latest 180 samples, with the mean and the worst of each series. It fills only while the panel is open. */
export interface Graph<Series extends string = string> {
  /** Adds a sample of zero or more. */
  add(series: Series, value: number): void;
  /** Forgets them all. */
  clear(): void;
}

/** What a section draws with. Each call adds one thing under the last, and all strings are shown as text. */
export interface Widgets {
  /** A paragraph. */
  text(text: string): void;
  /** A table. Of more than 100 rows, the rest are counted. */
  table(headings: readonly string[], rows: readonly (readonly Cell[])[]): void;
  /** A switch. */
  toggle(label: string, value: boolean, set: (value: boolean) => void): void;
  /** A list to pick from. */
  select<Value extends string>(
    label: string,
    choices: readonly Value[],
    value: NoInfer<Value>,
    set: (value: Value) => void,
  ): void;
  /** A slider, which calls `set` when it is let go. */
  slider(label: string, range: SliderRange, value: number, set: (value: number) => void): void;
  /** A row of buttons, from their labels to what they do. */
  buttons(buttons: Readonly<Record<string, () => void>>): void;
  /** A log from {@link Devtools.createLog}, newest first. */
  log(log: Log): void;
  /** A graph from {@link Devtools.createGraph}. */
  graph(graph: Graph<never>): void;
  /** A state diagram, for a machine that is elsewhere, as on a server. */
  diagram(
    outline: DiagramOutline,
    state: {
      /** The state to light. */
      current: string;
      /** The arrow from this one is lit too. */
      previous?: string;
    },
    colors?: Readonly<Record<string, string>>,
  ): void;
  /** A frame that says that its controls change the game. What they do goes through the recorder, if one is watched. */
  changing(title: string, draw: (widgets: Widgets) => void): void;
  /** An element of the game's own, the same one each time. It stays outside the shadow root, so the page's CSS applies to it. */
  element(element: Element): void;
}

/** A panel on the page. While it is shut it does no work, and listens to nothing. */
export interface Devtools {
  /** Whether it is showing. */
  open: boolean;
  /** Whether it has paused the game. It pauses a loop that it watches; a game with a loop of its own must take no steps meanwhile. */
  readonly paused: boolean;
  /**
   * Shows a Tickwork object, or all that are found in a list or among an object's fields. A second call with a name replaces the first.
   *
   * @param thing - Give a function for what gets replaced, as a game is when it is loaded or rewound.
   * @returns A function that ends the watch. It ends by itself once all that was given directly has been disposed.
   * @throws If `thing` is no function and no list, and holds nothing to show; or past 200 watches and sections.
   */
  watch(name: string, thing: object | (() => object | undefined), options?: WatchOptions): () => void;
  /**
   * Adds a section of the game's own. A second call with a title replaces the first.
   *
   * @param draw - Says what it holds now. It runs up to ten times a second, while the section is showing.
   * @returns A function that removes it.
   */
  addSection(title: string, draw: (widgets: Widgets) => void, options?: SectionOptions): () => void;
  /** Ends its pause, as its own button does. If it shows the past, the game goes on from there. */
  resume(): void;
  /** Creates a log for a section to show. */
  createLog(): Log;
  /** Creates a graph for a section to show. */
  createGraph<Series extends string>(options: GraphOptions<Series>): Graph<Series>;
  /** Removes the panel, lets go of all that it watched, and ends its pause. */
  dispose(): void;
}
