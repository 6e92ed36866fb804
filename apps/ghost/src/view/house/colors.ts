import { palette } from '@tickwork/demo-kit';

/** What the house is made of: the demos' palette, aged. */
export const colors = {
  wood: palette.wood,
  darkWood: '#523528',
  paleWood: palette.soil,
  brass: '#d6a53f',
  iron: '#434959',
  stone: palette.stoneDark,
  linen: '#ddd6c4',
  velvet: '#a13445',
  moss: '#43805f',
  soot: '#14131c',
  flame: '#ffd98a',
  moon: '#8fb4ff',
  cut: '#5d5b78',
} as const;

/** Each room's wallpaper, and the stripe on it. */
export const WALLPAPER: Record<string, readonly [string, string]> = {
  hall: ['#7d4651', '#6b3944'],
  library: ['#46715d', '#3b6150'],
  dining: ['#96503f', '#7f4135'],
  kitchen: ['#b4bba6', '#9aa792'],
  nursery: ['#8fb0c4', '#cfc5c9'],
  foyer: ['#9b8a60', '#857450'],
  parlour: ['#70548f', '#5f467c'],
  bedroom: ['#4f6b9a', '#435b86'],
};
