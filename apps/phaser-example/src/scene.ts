import { createFixedLoop } from '@tickwork/time-tracker';
import { type Input, Scene, type Tilemaps } from 'phaser';
import { addTextures } from './art/textures';
import { WALL_TILE } from './art/tileset';
import { addFigure, type Figure } from './figure';
import { chosenTool, showStatus } from './hud';
import { orderFor } from './keys';
import { readLevel, space } from './level';
import { addScenery } from './scenery';
import { createSession, type Session } from './session';
import type { Level, Order } from './sim';

/** Draws the sim and gives it input. It decides nothing. */
export class Village extends Scene {
  session!: Session;
  #level!: Level;
  #order: Order | undefined;
  #figures: Figure[] = [];
  #drawScenery!: () => void;

  // #region loop
  readonly loop = createFixedLoop({
    fixedUpdate: () => {
      this.session.step(this.#order);
      this.#order = undefined;
      for (const figure of this.#figures) figure.follow();
    },
    update: (_dt, alpha) => {
      for (const figure of this.#figures) figure.draw(alpha);
      this.#drawScenery();
      showStatus(this.session);
    },
  });

  override update(): void {
    // The delta that Phaser passes in is smoothed, and so falls behind real time.
    this.loop.advance(Math.max(0, this.game.loop.rawDelta) / 1000);
  }
  // #endregion loop

  preload(): void {
    this.load.tilemapTiledJSON('village', 'village.json');
    if (!this.textures.exists('village')) addTextures(this.textures);
  }

  /** Starts again, with a new game or a recording. If the file is refused, this throws and the game goes on. */
  begin(file?: string): void {
    this.scene.restart({ session: createSession(this.#level, file) });
  }

  create({ session }: { session?: Session }): void {
    const map = this.make.tilemap({ key: 'village' });
    const tileset = map.addTilesetImage('village') as Tilemaps.Tileset;
    map.createLayer('ground', tileset);
    const walls = map.createLayer('walls', tileset) as Tilemaps.TilemapLayer;
    this.#level = readLevel(map);
    this.session = session ?? createSession(this.#level);
    this.#order = undefined;
    const { game } = this.session;

    // #region figures
    const thief = addFigure(this, 'thief', () => game.player.position);
    const guard = addFigure(this, 'guard', () => game.guard.position);
    const villagers = game.world.npcs.map((npc) =>
      addFigure(this, npc, () => game.world.where(npc).position),
    );
    // #endregion figures
    this.#figures = [thief, guard, ...villagers];
    this.#drawScenery = addScenery(this, game, map, thief.sprite, guard.sprite);

    // #region click
    this.input.on('pointerdown', ({ worldX, worldY }: Input.Pointer) => {
      // It is kept for the next step, since a frame may run none.
      this.#order = { tool: chosenTool(), at: space.toPoint({ x: worldX, y: worldY }) };
    });
    // #endregion click
    this.input.keyboard?.on('keydown', ({ code }: KeyboardEvent) => {
      this.#order = orderFor(code, chosenTool(), game) ?? this.#order;
    });

    // #region redraw
    const redraw = (): unknown =>
      walls.forEachTile((tile) => {
        if (!game.tiles.isBlocked(tile.x, tile.y)) walls.removeTileAt(tile.x, tile.y, false);
        else if (tile.index < 0) walls.putTileAt(WALL_TILE, tile.x, tile.y);
      });
    game.tiles.mesh.events.on('changed', redraw);
    // A recording may begin with walls already dug.
    redraw();
    // #endregion redraw
  }
}
