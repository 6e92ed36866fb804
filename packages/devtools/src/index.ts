/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
export type {
  Cell,
  Devtools,
  DevtoolsOptions,
  DiagramOutline,
  Graph,
  GraphOptions,
  Kind,
  Log,
  Marker,
  SectionOptions,
  SliderRange,
  WatchOptions,
  Widgets,
} from './api';
export { createDevtools } from './devtools';
