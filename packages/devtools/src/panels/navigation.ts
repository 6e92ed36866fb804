import type { Agent, Crowd, MeshEditor, NavMesh } from '@tickwork/navmesh-movement';
import { h } from 'preact';
import type { WatchOptions } from '../api';
import { drawAgents, drawRoutes, STATUSES, statusOf } from '../map/agents';
import { drawCones } from '../map/cones';
import { Dots } from '../map/dots';
import { drawGround, Grounds, gatesKey } from '../map/ground';
import { type Bounds, grow, MapView, NO_BOUNDS } from '../map/map-view';

import { formatCount } from '../ui/format';
import type { Panel } from '../ui/section';
import type { Sheet } from '../ui/sheet';
import { explainAgent } from './agent';
import type { Observer, SensesPanel } from './senses';

/** Beside the picked agent's. */
const MOST_ROUTES = 40;
/** In metres: how much of an endless sight a map with no mesh makes room for. */
const FARTHEST_SIGHT = 50;

/** All that the map may show. */
export interface Level {
  meshes: { name: string; mesh: NavMesh }[];
  crowds: { name: string; crowd: Crowd }[];
  editors: MeshEditor[];
  senses: SensesPanel[];
  /** The sections of machines and senses, which follow the picked agent. */
  minds: Pick<SensesPanel, 'pickHolderOf'>[];
}

export const emptyLevel = (): Level => ({ meshes: [], crowds: [], editors: [], senses: [], minds: [] });

/** A mesh from above, with its crowds, gates and obstacles, and the cones of all senses. */
export class NavigationPanel implements Panel {
  level = emptyLevel();
  readonly #options: WatchOptions;
  readonly #view = new MapView('The level from above', (point, reach) => this.#pickAt(point, reach));
  readonly #grounds = new Grounds();
  readonly #dots = new Dots();
  #meshName = '';
  /** By its crowd's place and its id, which outlast a load. */
  #picked: { crowd: number; id: number; name: string | undefined } | undefined;
  /** With no mesh, all that the cones have covered. */
  #covered = NO_BOUNDS;

  constructor(options: WatchOptions) {
    this.#options = options;
  }

  /** The meshes by name: the crowds' first, each once. */
  get #meshes(): Map<string, NavMesh> {
    const { crowds, meshes, editors } = this.level;
    const named = [
      ...crowds.flatMap(({ name, crowd }) => [
        { name, mesh: crowd.mesh },
        ...Object.entries(crowd.meshes).map(([own, mesh]) => ({ name: `${name}: ${own}`, mesh })),
      ]),
      ...meshes,
      ...editors.flatMap((editor) =>
        editor.meshes.map((mesh, i) => ({ name: `edited mesh ${i + 1}`, mesh })),
      ),
    ];
    const once = named.filter(({ mesh }, i) => named.findIndex((other) => other.mesh === mesh) === i);
    return new Map(
      once.map(({ name, mesh }) => [meshes.find((own) => own.mesh === mesh)?.name ?? name, mesh]),
    );
  }

  get #mesh(): NavMesh | undefined {
    const meshes = this.#meshes;
    return meshes.get(this.#meshName) ?? [...meshes.values()][0];
  }

  /** Those on the level that is shown. */
  get #crowds(): Crowd[] {
    const shown = this.#mesh;
    return this.level.crowds
      .map(({ crowd }) => crowd)
      .filter(({ mesh, meshes }) => mesh === shown || Object.values(meshes).includes(shown as NavMesh));
  }

  get #observers(): Observer[] {
    return this.level.senses.flatMap(({ observers }) => observers);
  }

  draw(sheet: Sheet): void {
    const names = [...this.#meshes.keys()];
    if (names.length > 1)
      sheet.select('Mesh', names, names.includes(this.#meshName) ? this.#meshName : names[0], (name) => {
        this.#meshName = name;
      });
    const [mesh, crowds] = [this.#mesh, this.#crowds];
    const picked = this.#picked && crowds[this.#picked.crowd]?.get(this.#picked.id);
    const counts = this.#paint(mesh, crowds, picked);
    sheet.add('map', this.#view.node());
    if (crowds.length > 0) this.#drawCrowds(sheet, counts, picked);
    if (mesh && mesh.gates.length > 0 && !this.#options.readOnly) this.#drawGates(sheet, mesh);
  }

  release(): void {
    this.level = emptyLevel();
    this.#grounds.keep([]);
  }

  /** Returns how many agents have each status. */
  #paint(mesh: NavMesh | undefined, crowds: Crowd[], picked: Agent | undefined): number[] {
    const [view, observers] = [this.#view, this.#observers];
    this.#grounds.keep(mesh ? [mesh] : []);
    const ground = mesh && this.#grounds.of(mesh, this.level.editors);
    view.frame(ground?.bounds ?? this.#cover(observers));
    view.paintBack(
      [ground?.id, mesh && gatesKey(mesh)],
      (pen) => mesh && ground && drawGround(pen, ground, mesh),
    );
    const pen = view.paintFront();
    const counts = drawAgents(pen, crowds, this.#dots);
    drawCones(pen, observers);
    const total = crowds.reduce((sum, { size }) => sum + size, 0);
    drawRoutes(pen, total <= MOST_ROUTES ? crowds.flatMap((crowd) => [...crowd]) : [], picked);
    return counts;
  }

  #cover(observers: Observer[]): Bounds {
    for (const { senses, eye } of observers) {
      const reach = Math.min(Math.max(senses.sight?.range ?? 0, senses.alertRange ?? 0, 1), FARTHEST_SIGHT);
      this.#covered = grow(this.#covered, eye.position, reach);
    }
    return this.#covered;
  }

  #drawCrowds(sheet: Sheet, counts: number[], picked: Agent | undefined): void {
    const legend = STATUSES.map(
      ({ name, color }, i) =>
        counts[i] > 0 && h('span', { style: { '--lit': color } }, `${formatCount(counts[i])} ${name}`),
    );
    sheet.add('legend', h('div', { class: 'legend' }, legend));
    sheet.text(
      picked
        ? explainAgent(picked, this.#picked?.name)
        : 'Pick an agent, on the map or below, to see its order and what holds it up.',
      'why',
    );
    const isHeld = (agent: Agent): boolean => STATUSES[statusOf(agent)].isTrouble;
    const hasTrouble = STATUSES.some(({ isTrouble }, i) => isTrouble && counts[i] > 0);
    sheet.buttons({
      'Next agent': () => this.#pickNext(() => true),
      ...(hasTrouble && { 'Next in trouble': () => this.#pickNext(isHeld) }),
    });
    const crowd = this.#picked?.crowd ?? 0;
    if (picked)
      sheet.entry('Agent', picked.id, (id) => this.#pick(crowd, this.#crowds[crowd]?.get(Number(id))));
  }

  #drawGates(sheet: Sheet, mesh: NavMesh): void {
    const set = (gate: string, isClosed: boolean): void => {
      // An editor keeps its gate alike on all of its meshes.
      const shown = this.#mesh as NavMesh;
      const editor = this.level.editors.find(({ meshes }) => meshes.includes(shown));
      (editor ?? shown)[isClosed ? 'close' : 'open'](gate);
    };
    sheet.fold('Gates', (fold) =>
      fold.changing('A gate', (inner) => {
        const { gates } = mesh;
        for (const i of inner.narrow('Find a gate', gates.length, (index) => gates[index]))
          inner.toggle(`${gates[i]} closed`, !mesh.isOpen(gates[i]), (isClosed) => set(gates[i], isClosed));
      }),
    );
  }

  #agents(): { crowd: number; agent: Agent }[] {
    return this.#crowds.flatMap((each, crowd) => [...each].map((agent) => ({ crowd, agent })));
  }

  #pick(crowd: number, agent: Agent | undefined): void {
    const names = agent ? this.level.minds.map((panel) => panel.pickHolderOf(agent)) : [];
    this.#picked = agent && { crowd, id: agent.id, name: names.find((name) => name !== undefined) };
  }

  #pickNext(fits: (agent: Agent) => boolean): void {
    const all = this.#agents();
    const at = all.findIndex(
      ({ crowd, agent }) => crowd === this.#picked?.crowd && agent.id === this.#picked.id,
    );
    const next = [...all.slice(at + 1), ...all.slice(0, at + 1)].find(({ agent }) => fits(agent));
    if (!next) return;
    this.#pick(next.crowd, next.agent);
    this.#view.centreOn(next.agent.position);
  }

  #pickAt(point: { x: number; z: number }, reach: number): void {
    const nearest = <T>(all: T[], at: (each: T) => { x: number; z: number }): T | undefined => {
      const distance = (each: T): number => Math.hypot(at(each).x - point.x, at(each).z - point.z);
      return all.filter((each) => distance(each) <= reach).sort((a, b) => distance(a) - distance(b))[0];
    };
    const found = nearest(this.#agents(), ({ agent }) => agent.position);
    nearest(this.#observers, ({ eye }) => eye.position)?.pick();
    this.#pick(found?.crowd ?? 0, found?.agent);
  }
}
