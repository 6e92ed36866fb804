import { type GameObjects, Math as Maths, type Scene, type Tilemaps } from 'phaser';
import { TILE } from './art/pen';
import { drawCone } from './cone';
import { chosenTool } from './hud';
import { space } from './level';
import { type Game, WORK_STEPS } from './sim';

const [WHITE, GOLD, RED, INK, NIGHT] = [0xfbfaf5, 0xffb81f, 0xe8504f, 0x252b3d, 0x2a2470];
const [DUSK_MINUTE, NIGHT_MINUTE] = [16 * 60, 20 * 60];
/** In pixels: how far the forest reaches beyond the map. */
const FOREST = 16 * TILE;
/** The fewest columns in view. A narrow screen scrolls to show the rest. */
const COLUMNS = 12;
const ABOVE_ALL = 10_000;
const LABEL = { font: 'bold 24px sans-serif', stroke: '#252b3d', strokeThickness: 6 };

/** Adds all but the map and the people: the forest, the pie, the cone, markers and dusk. Returns what draws them. */
export function addScenery(
  scene: Scene,
  game: Game,
  { widthInPixels: width, heightInPixels: height }: Tilemaps.Tilemap,
  thief: GameObjects.Sprite,
  guard: GameObjects.Sprite,
): () => void {
  const { add, scale, cameras, input } = scene;
  const all = [width / 2, height / 2, width + 2 * FOREST, height + 2 * FOREST] as const;
  add.tileSprite(...all, 'forest').setDepth(-1);
  const cone = add.graphics();
  const marks = add.graphics().setDepth(ABOVE_ALL);
  const pie = add.image(0, 0, 'pie').setDepth(ABOVE_ALL);
  const arrow = add.image(0, 0, 'arrow').setDepth(ABOVE_ALL);
  const you = add.text(0, 0, 'You', LABEL).setOrigin(0.5).setDepth(ABOVE_ALL);
  const dusk = add.rectangle(...all, NIGHT).setDepth(ABOVE_ALL - 1);

  function frame(): void {
    // Half a row to spare keeps the tools off the map.
    const zoom = Math.min(scale.width / (COLUMNS * TILE), scale.height / (height + TILE / 2));
    const half = Math.min(scale.width / zoom, width) / 2;
    // The camera stays on the guard's round until the thief nears the screen's edge.
    const slack = half - 2 * TILE;
    const x = Maths.Clamp(space.fromPoint(game.places.pie).x, thief.x - slack, thief.x + slack);
    cameras.main.setZoom(zoom).centerOn(Maths.Clamp(x, half, width - half), height / 2 + TILE / 2);
  }

  function drawMeter(x: number, y: number, share: number, colour: number): void {
    marks.fillStyle(INK).fillRect(x - 30, y - 7, 60, 14);
    marks.fillStyle(colour).fillRect(x - 27, y - 4, 54 * share, 8);
  }

  function drawMarks(): void {
    const { job } = game.state;
    const pointer = input.activePointer.positionToCamera(cameras.main) as Maths.Vector2;
    const hover = { tool: chosenTool(), at: space.toPoint(pointer) };
    const target = job ?? (!input.activePointer.wasTouch && game.canWork(hover) ? hover : undefined);
    const tile = target && game.tiles.tileAt(target.at);
    marks.clear().lineStyle(4, WHITE);
    if (tile) {
      const { x, y } = space.fromPoint(game.tiles.centreOf(tile));
      marks.strokeRoundedRect(x - TILE / 2, y - TILE / 2, TILE, TILE, 10);
      if (job?.steps) drawMeter(x, y, job.steps / WORK_STEPS, GOLD);
    }
    const destination = !job && game.player.status === 'moving' && game.player.destination;
    if (destination) {
      const { x, y } = space.fromPoint(destination);
      marks.strokeEllipse(x, y, 34, 22);
    }
    const awareness = game.senses.recall('thief')?.awareness;
    if (awareness) drawMeter(guard.x, guard.y - 84, awareness, RED);
  }

  return (): void => {
    const { hasPie } = game.state;
    frame();
    drawCone(cone, game, guard);
    drawMarks();
    space.fromPoint(hasPie ? game.places.home : game.places.pie, arrow);
    arrow.y -= 52 + 6 * Math.sin(scene.time.now / 200);
    if (hasPie) pie.setPosition(thief.x, thief.y - 72);
    else space.fromPoint(game.places.pie, pie);
    you.setPosition(thief.x, thief.y - 74).setVisible(!hasPie && !game.state.job?.steps);
    dusk.setAlpha(0.45 * Maths.SmoothStep(game.clock.minutes, DUSK_MINUTE, NIGHT_MINUTE));
  };
}
