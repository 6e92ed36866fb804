// biome-ignore-all format: a map is one row a line
/**
 * The three levels, seen from above.
 *
 * `.` grass, `T` tree, `P` pine, `o` rock, `#` wall, `~` water, space for open sky.
 * `@` is the player, `G` the gold cube, and the seed picks which `?` is blue and which red.
 */
export const islands: readonly { name: string; map: readonly string[] }[] = [
  {
    name: 'Meadow',
    map: [
      '  PT...TP  ',
      ' T.......P ',
      'P....G....T',
      '...........',
      '..?.....?..',
      '...........',
      'o....@....o',
      ' ......... ',
      '   .....   ',
    ],
  },
  {
    name: 'Pond',
    map: [
      ' TP.....PT ',
      'P....G....T',
      '...........',
      '...~~~~~...',
      '.?.~~T~~.?.',
      '...~~~~~...',
      '....~~~....',
      'o..........',
      ' ....@...o ',
      '  .......  ',
    ],
  },
  {
    name: 'Ruins',
    map: [
      'PT..... ..TP',
      'T..?..o....P',
      '.........?..',
      '..########..',
      '..#......#..',
      '..#..G...#..',
      '..#......#.o',
      '..###..###..',
      'o..........~',
      ' ...@....~~~',
      '  .......~~ ',
    ],
  },
];
