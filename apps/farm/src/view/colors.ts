import { palette } from '@tickwork/demo-kit';
import { Color, type ColorRepresentation } from 'three';

/** The demos' palette, and what a village needs besides. */
export const colors = {
  ...palette,
  plank: '#c0905e',
  timber: '#62412e',
  cream: '#f8ebcd',
  straw: '#ecc55c',
  iron: '#3c4152',
  brick: '#b8624a',
  cobble: '#d2c8b8',
} as const;

/** The colours that change with the season. */
export interface SeasonColors {
  grass: string;
  /** Patches in the grass. */
  meadow: string;
  path: string;
  hedge: string;
  pine: string;
  water: string;
  leaves: string[];
  flowers: string[];
  /** What lies on roofs and trees, if anything. */
  snow?: string;
}

const spring: SeasonColors = {
  grass: '#7fbf5f',
  meadow: '#a3d06a',
  path: '#e2c690',
  hedge: '#4c9a52',
  pine: colors.pine,
  water: colors.water,
  leaves: [colors.leaf, colors.leafLight, '#62b052', colors.leafLight, '#f7b6cf'],
  flowers: [colors.white, colors.pink, colors.yellow, '#b493ec'],
};

/** By the calendar's names. */
export const seasons: Readonly<Record<string, SeasonColors>> = {
  spring,
  summer: {
    ...spring,
    grass: '#6db34e',
    meadow: '#a9c956',
    leaves: ['#3f9250', colors.leaf, '#6cb247'],
    flowers: [colors.red, colors.yellow, colors.white],
  },
  autumn: {
    ...spring,
    grass: '#adb95c',
    meadow: '#dcc464',
    hedge: '#858f42',
    leaves: [colors.orange, '#d9573b', '#f0b93e', '#c97a35'],
    flowers: [colors.orange, colors.purple],
  },
  winter: {
    grass: '#dbe6f0',
    meadow: '#f4f7fb',
    path: '#c9bdae',
    hedge: '#56836f',
    pine: '#376e60',
    water: '#a9dbec',
    leaves: ['#e4edf5', '#c9dae4'],
    flowers: [],
    snow: '#f1f5fa',
  },
};

/** `color`, lighter for a `factor` above 1 and darker for one below. */
export const shade = (color: ColorRepresentation, factor: number): Color =>
  new Color(color).multiplyScalar(factor);
