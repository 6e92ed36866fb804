import { MathUtils } from 'three';
import { TERRAIN_LIMITS } from '../../sim/terrain';
import { TOOL_NAMES, TOOLS, type ToolName } from './tools';

/** The ends and steps of the sliders. */
export const RANGES = {
  radius: { min: TERRAIN_LIMITS.minRadius, max: TERRAIN_LIMITS.maxRadius, step: 1 },
  strength: { min: 5, max: 100, step: 5 },
  height: { min: TERRAIN_LIMITS.lowest, max: TERRAIN_LIMITS.highest, step: 0.5 },
} as const;

/** Something that the player can set. */
export type Setting = 'tool' | 'other' | keyof typeof RANGES;

/** The tool in hand and its settings. */
export class Choices {
  tool: ToolName = 'raise';
  radius = 10;
  /** In percent. */
  strength = 50;
  height = 3;
  /** Whether the tool's switch is on. */
  other = false;
  /** The setting that a gamepad's shoulder buttons change. */
  selected: Setting = 'tool';

  /** The settings that the tool has. */
  get settings(): Setting[] {
    if (this.tool === 'mirror' || this.tool === 'clamp') return ['tool'];
    const settings: Setting[] = ['tool', 'radius', 'strength'];
    if (this.tool === 'setHeight') settings.push('height');
    if (TOOLS[this.tool].other) settings.push('other');
    return settings;
  }

  /** Takes up a tool, with its switch off. */
  choose(tool: ToolName): void {
    this.tool = tool;
    this.other = false;
    this.selected = 'tool';
  }

  /** Moves a setting one step up or down, if the tool has it. */
  adjust(setting: Setting, by: 1 | -1): void {
    if (!this.settings.includes(setting)) return;
    if (setting === 'tool') this.choose(after(TOOL_NAMES, this.tool, by));
    else if (setting === 'other') this.other = !this.other;
    else {
      const { min, max, step } = RANGES[setting];
      this[setting] = MathUtils.clamp(this[setting] + by * step, min, max);
    }
  }

  /** Selects the next setting. */
  selectNext(): void {
    this.selected = after(this.settings, this.selected, 1);
  }
}

function after<T>(values: readonly T[], value: T, by: number): T {
  return values[(values.indexOf(value) + by + values.length) % values.length];
}
