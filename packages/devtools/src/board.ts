import { messageOf } from '@tickwork/internal';
import type { Kind, SectionOptions, WatchOptions } from './api';
import { ClockPanel } from './panels/clock';
import { EventPanel } from './panels/events';
import type { GroupPanel } from './panels/group-panel';
import { MachinePanel } from './panels/machines';
import { emptyLevel, type Level, NavigationPanel } from './panels/navigation';
import { PoolPanel } from './panels/pools';
import { RegistryPanel } from './panels/registry';
import { ScenePanel } from './panels/scenes';
import { SensesPanel } from './panels/senses';
import type { Journal } from './time/journal';
import { TimeControl, type Timeline } from './time/time-control';
import { type Panel, Section } from './ui/section';
import type { Sheet } from './ui/sheet';
import type { Group } from './watching/group';
import type { Things } from './watching/kinds';
import { type Finding, Watch } from './watching/watch';

/** A section of the game's own. */
export interface OwnSection {
  readonly name: string;
  readonly options: SectionOptions;
  draw(sheet: Sheet): void;
}

export type Item = Watch | OwnSection;

/** The kinds that get a section for each place where they are found. */
const PANELS: Partial<Record<Kind, new (journal: Journal, options: WatchOptions) => GroupPanel<never>>> = {
  machine: MachinePanel,
  senses: SensesPanel,
  world: ScenePanel,
  sceneGraph: ScenePanel,
  clock: ClockPanel,
  bus: EventPanel,
  signal: EventPanel,
  registry: RegistryPanel,
} as never;

/** Says why a watch shows nothing. */
class NoticePanel implements Panel {
  text = '';

  draw(sheet: Sheet): void {
    sheet.text(this.text, 'muted');
  }
}

/** What one sync gathers from all watches. */
interface Round {
  readonly sections: Section[];
  readonly level: Level;
  readonly loops: Things['loop'][];
  readonly timelines: Timeline[];
  /** The first watch with a mesh, a crowd or an editor, or else with senses, and the place of the map among the sections. */
  mapAt?: { item: Watch; place: number; hasGround: boolean };
}

/** Keeps a section for all that the watches lead to. */
export class Board {
  readonly time = new TimeControl(() => this.sync());
  readonly items = new Map<string, Item>();
  /** Whether it may read the watches and listen. */
  isOpen = false;
  /** In order. */
  sections: Section[] = [];
  readonly #host: Element;
  readonly #kept = new Map<Item, Map<string, Section>>();

  #hasSynced = false;

  constructor(host: Element) {
    this.#host = host;
  }

  /** Reads every watch, and hands each panel its things. It runs after each step, and throws nothing. */
  sync(): void {
    if (!this.isOpen) return;
    const round: Round = { sections: [], level: emptyLevel(), loops: [], timelines: [] };
    for (const item of this.items.values()) {
      if (item instanceof Watch) this.#readWatch(round, item);
      else this.#show(round, item, '', item.name, () => ({ draw: item.draw }));
    }
    if (round.mapAt) {
      const { item, place, hasGround } = round.mapAt;
      const isAlone = hasGround && this.#kept.get(item)?.size === +!!this.#kept.get(item)?.has('map');
      const options = isAlone ? item.options : { readOnly: item.options.readOnly };
      const map = this.#show(
        round,
        item,
        'map',
        isAlone ? item.name : 'Map',
        () => new NavigationPanel(options),
        options,
      );
      map.panel.level = round.level;
      round.sections.splice(place, 0, round.sections.pop() as Section);
    }
    this.time.follow(round.loops[0], round.timelines[0]);
    this.#dropAllBut(round.sections);
    this.#hasSynced = true;
  }

  /** Syncs for a frame in which no step has. */
  syncIfIdle(): void {
    if (!this.#hasSynced) this.sync();
    this.#hasSynced = false;
  }

  remove(name: string): void {
    const item = this.items.get(name);
    if (!item) return;
    this.items.delete(name);
    const own = [...(this.#kept.get(item)?.values() ?? [])];
    for (const section of own) section.dispose();
    this.sections = this.sections.filter((section) => !own.includes(section));
    this.#kept.delete(item);
  }

  /** Ends every subscription, and lets go of what the watches led to. */
  release(): void {
    this.time.finishSeek();
    this.isOpen = false;
    this.time.release();
    for (const section of this.sections) section.release();
    for (const item of this.items.values()) if (item instanceof Watch) item.rescan();
  }

  #readWatch(round: Round, watch: Watch): void {
    if (!this.#kept.has(watch)) this.#kept.set(watch, new Map());
    let findings: Finding[] | undefined = [];
    let notice = 'There is nothing to show now.';
    try {
      findings = watch.read();
    } catch (error) {
      notice = `It could not be read. ${messageOf(error)}`;
    }
    if (!findings) {
      this.remove(watch.name);
      return;
    }
    const first = round.sections.length;
    const graphs = findings.flatMap(({ kind, group }) =>
      kind === 'world' ? group.things.map((world) => (world as Things['world']).map) : [],
    );
    // A world's section shows its map too.
    const shown = findings.filter(({ group }) => !graphs.includes(group.things[0] as Things['sceneGraph']));
    const pools = shown.filter(({ kind }) => kind === 'pool' || kind === 'poolSet');
    const isSingle = shown.length === 1 || pools.length === shown.length;
    // The note goes with the first of its sections.
    const optionsNow = (): SectionOptions =>
      round.sections.length === first ? watch.options : { folded: watch.options.folded };
    for (const finding of shown) {
      if (!pools.includes(finding))
        this.#place(round, watch, finding, isSingle ? watch.name : finding.title, optionsNow());
      else if (finding === pools[0]) {
        const title = isSingle ? watch.name : `${watch.name}: pools`;
        const { panel } = this.#show(round, watch, 'pools', title, () => new PoolPanel(), optionsNow());
        panel.groups = pools.map(({ group }) => group as PoolPanel['groups'][0]);
      }
    }
    if (watch.leftOut > 0)
      notice = `${watch.leftOut} more things are left out. Put those of one kind in a list.`;
    if (watch.leftOut > 0 || (findings.length === 0 && round.sections.length === first))
      this.#show(round, watch, 'notice', watch.name, () => new NoticePanel()).panel.text = notice;
  }

  #place(
    round: Round,
    watch: Watch,
    { key, kind, group, title: path }: Finding,
    title: string,
    options: SectionOptions,
  ): void {
    const { level } = round;
    const thingsOf = <Name extends Kind>(_kind: Name): Things[Name][] => group.things as Things[Name][];
    const field = path.slice(watch.name.length + 1) || watch.name;
    const nameOf = (index: number): string => (group.isList ? `${field} ${group.labelOf(index)}` : field);
    const Own = PANELS[kind];
    if (Own) {
      const section = this.#show(
        round,
        watch,
        key,
        title,
        () => new Own(this.time.journal, watch.options),
        options,
      );
      section.guard(() => section.panel.follow(group as Group<never>));
      if (kind === 'senses' || kind === 'machine') level.minds.push(section.panel);
      if (kind === 'senses') level.senses.push(section.panel as unknown as SensesPanel);
    } else if (kind === 'crowd')
      level.crowds.push(...thingsOf(kind).map((crowd, i) => ({ name: nameOf(i), crowd })));
    else if (kind === 'mesh')
      level.meshes.push(...thingsOf(kind).map((mesh, i) => ({ name: nameOf(i), mesh })));
    else if (kind === 'editor') level.editors.push(...thingsOf(kind));
    else if (kind === 'recorder' || kind === 'replay')
      round.timelines.push(...thingsOf(kind).map((tape) => ({ tape, onSeek: watch.options.onSeek })));
    else if (kind === 'loop') {
      round.loops.push(...thingsOf(kind));
      const steps = (): Panel => ({ draw: (sheet) => sheet.graph(this.time.stepTimes) });
      if (round.loops[0] === group.things[0]) this.#show(round, watch, key, title, steps, options);
    }
    const hasGround = kind === 'crowd' || kind === 'mesh' || kind === 'editor';
    if (hasGround ? !round.mapAt?.hasGround : kind === 'senses' && !round.mapAt)
      round.mapAt = { item: watch, place: round.sections.length, hasGround };
  }

  /** Adds a section to the round: the one that the item had under this key, or a new one. */
  #show<Own extends Panel>(
    round: Round,
    item: Item,
    key: string,
    title: string,
    create: () => Own,
    options = item.options,
  ): Section<Own> {
    const own = this.#kept.get(item) ?? new Map<string, Section>();
    const section = own.get(key) ?? new Section(this.#host, create(), options);
    this.#kept.set(item, own.set(key, section));
    section.title = title;
    round.sections.push(section);
    return section as Section<Own>;
  }

  #dropAllBut(sections: Section[]): void {
    const wanted = new Set(sections);
    for (const own of this.#kept.values())
      for (const [key, section] of own)
        if (!wanted.has(section)) {
          section.dispose();
          own.delete(key);
        }
    this.sections = sections;
  }
}
