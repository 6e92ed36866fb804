import type { NpcWorld } from '@tickwork/npc-schedule';
import type { SceneGraph } from '@tickwork/scene-routing';
import { Census } from '../map/census';
import { SceneMap } from '../map/scene-map';

import type { Sheet } from '../ui/sheet';
import { GroupPanel } from './group-panel';
import { drawDay } from './npc-day';

type Thing = NpcWorld | SceneGraph;

/** More NPCs than this are counted by scene, and not listed. */
const MOST_LISTED = 30;

const worldOf = (thing: Thing): NpcWorld | undefined => ('where' in thing ? thing : undefined);
const graphOf = (thing: Thing): SceneGraph => ('where' in thing ? thing.map : thing);

/** A scene graph with its doors and, for an NPC world, who is where and why. */
export class ScenePanel extends GroupPanel<Thing> {
  readonly #census = new Census();
  readonly #map = new SceneMap(this.options, (npc) => {
    this.#npc = npc;
  });
  #npc: string | undefined;

  work(): void {
    const world = this.group.things.length > 0 ? worldOf(this.thing) : undefined;
    if (world) this.#census.advance(world);
  }

  override release(): void {
    super.release();
    this.#census.clear();
    this.#map.release();
  }

  protected drawThing(sheet: Sheet, thing: Thing): void {
    const [world, graph, census] = [worldOf(thing), graphOf(thing), this.#census];
    if (world) census.refresh(world);
    const { npcs } = census;
    const index = this.#npc === undefined ? 0 : Math.max(npcs.indexOf(this.#npc), 0);
    // The census may be a few frames old, and its NPC gone.
    const npc = world && census.isAround(world, index) ? npcs[index] : undefined;
    sheet.add('map', this.#map.draw(graph, world, census, npc === undefined ? -1 : index));
    if (world && npc !== undefined) {
      const names = sheet.narrow('Find an NPC', npcs.length, (i) => npcs[i]).map((i) => npcs[i]);
      sheet.select('NPC', [...new Set([...names, npc])], npc, (name) => {
        this.#npc = name;
      });
      drawDay(sheet, world, npc, this.#map.colorOf(npc, index));
      sheet.fold('Who is where', (inner) => this.#drawCensus(inner, world));
    }
    if (this.options.readOnly) return;
    if (graph.doors.length > 0) sheet.fold('Door locks', (inner) => this.#drawLocks(inner, graph));
    if (!world || Object.keys(world.facts).length === 0) return;
    sheet.fold('Facts', (inner) => this.#drawFacts(inner, world, undefined, npc));
    if (npc !== undefined)
      sheet.fold(`Facts of ${npc} alone`, (inner) => this.#drawFacts(inner, world, npc, npc), 'own facts');
  }

  #drawCensus(sheet: Sheet, world: NpcWorld): void {
    const { npcs, tallies } = this.#census;
    if (npcs.length > MOST_LISTED) {
      const busiest = [...tallies].sort((a, b) => b.count - a.count).slice(0, MOST_LISTED);
      sheet.table(
        ['Scene', 'NPCs'],
        busiest.map(({ scene, count }) => [scene, count]),
      );
      return;
    }
    const row = (npc: string): string[] => {
      const { scene, status, place = '' } = world.where(npc);
      return [npc, scene, status === 'at' ? `at ${place}` : `${status}${place && `, bound for ${place}`}`];
    };
    sheet.table(['NPC', 'Scene', 'Is'], npcs.map(row));
  }

  #drawLocks(sheet: Sheet, graph: SceneGraph): void {
    const { doors } = graph;
    sheet.changing('A lock', (inner) => {
      for (const { id } of inner.narrow('Find a door', doors.length, (i) => doors[i].id).map((i) => doors[i]))
        inner.toggle(`${id} locked`, !graph.isOpen(id), (isLocked) =>
          graphOf(this.thing)[isLocked ? 'close' : 'open'](id),
        );
    });
  }

  #drawFacts(sheet: Sheet, world: NpcWorld, owner: string | undefined, picked: string | undefined): void {
    const names = Object.keys(world.facts);
    sheet.changing('A fact', (inner) => {
      for (const name of inner.narrow('Find a fact', names.length, (i) => names[i]).map((i) => names[i])) {
        const value = world.fact(name, owner);
        const set = (next: typeof value): void => worldOf(this.thing)?.setFact(name, next, owner);
        if (typeof value === 'boolean') inner.toggle(name, value, set);
        else
          inner.entry(name, value, (text) => set(typeof value === 'number' ? Number.parseFloat(text) : text));
      }
      if (picked === undefined || !world.explain(picked).plans) return;
      inner.text("A day's plan is chosen as the day starts.", 'muted');
      inner.buttons({ [`Choose again for ${picked}`]: () => worldOf(this.thing)?.choosePlan(picked) });
    });
  }
}
