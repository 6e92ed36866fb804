export { createDayNightRig, type DayNightRig, type DayNightRigOptions } from './day-night-rig';
export type { DayNightLook, DayNightLooks } from './looks';
