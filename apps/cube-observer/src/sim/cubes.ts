import { distance, STEP } from '@tickwork/demo-kit/sim';
import type { GameBus } from './events';
import { CUBE_COLORS, type Level } from './level';
import { settings } from './settings';
import { pushAway } from './terrain';

const REACH = settings.player.radius + settings.cubeRadius;
/** A cube that appears inside another slides out instead of jumping through a wall. */
const MAX_PUSH = 2 * settings.player.speed * STEP;

/** Pushes the cubes that the player walks into, and reports each contact as it begins. They know nothing of points or levels. */
export function updateCubes({ player, cubes, terrain }: Level, bus: GameBus): void {
  const solid = CUBE_COLORS.filter((color) => cubes[color].visible);
  for (const color of solid) {
    const cube = cubes[color];
    const wasTouching = cube.touching;
    cube.touching =
      distance(cube.position, player.position) <= REACH + (wasTouching ? settings.contactGap : 0);
    if (cube.touching && !wasTouching) bus.emit('touched', color);

    pushAway(cube.position, player.position, REACH, MAX_PUSH);
    for (const other of solid)
      pushAway(cube.position, cubes[other].position, 2 * settings.cubeRadius, MAX_PUSH);
    terrain.keepOnGround(cube.position, settings.cubeRadius);
    pushAway(player.position, cube.position, REACH, MAX_PUSH);
    terrain.keepOnGround(player.position, settings.player.radius);
  }
}
