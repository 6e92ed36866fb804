/** The panel's CSS.  */
export const STYLES = `
:host {
  all: initial; display: contents;
  --ink: #252b3d; --well: #1b2030; --line: #3c445e; --paper: #fbfaf5; --muted: #a3abc4; --accent: #ffb81f;
}
.panel, .toggle { color: var(--paper); color-scheme: dark; font: 13px / 1.4 Inter, system-ui, sans-serif; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid #6fa4ff; outline-offset: 1px; }
.panel {
  height: 100%; padding: 0 16px 16px; overflow: hidden auto; overscroll-behavior: contain; background: var(--ink);
  font-variant-numeric: tabular-nums; overflow-wrap: anywhere; scrollbar-width: thin; scroll-padding-top: 120px; contain: strict;
  container-type: size;
}
.floating { position: fixed; z-index: 2147483646; top: 0; right: 0; width: 328px; box-shadow: 0 0 24px #0005; }
.toggle {
  position: fixed; z-index: 2147483647; top: var(--button-top, 12px); right: 12px; padding: 7px 12px; background: var(--ink);
  box-shadow: 0 2px 12px #0004; font-weight: 600;
}
.toggle[aria-expanded="true"] { right: 340px; }
button, select, input:not([type="range"], [type="checkbox"]) {
  min-width: 0; padding: 5px 10px; border: 0; border-radius: 8px; background: var(--line); color: inherit; font: inherit;
}
.row select { padding-inline: 4px; }
.row .primary { flex: none; }
button, select { font-weight: 600; cursor: pointer; white-space: nowrap; }
button:hover:not(:disabled) { filter: brightness(1.2); }
:disabled { opacity: 0.6; cursor: default; }
input { margin: 0; accent-color: var(--accent); }
input[type="search"] { width: 100%; margin-bottom: 6px; background: var(--well); }
.primary { background: var(--accent); color: #14182a; }
p { margin: 0 0 8px; }
.muted { color: var(--muted); }
.problem { color: #ffa9a0; }
.why { min-height: 46px; margin: 6px 0; padding: 6px 10px; border-radius: 8px; background: var(--well); font-size: 12px; }

.transport { position: sticky; top: 0; z-index: 1; padding: 10px 0 8px; border-bottom: 1px solid var(--line); background: var(--ink); }
.transport:empty { display: none; }
.transport p { margin: 6px 0 0; font-size: 12px; }
.row { display: flex; align-items: center; gap: 6px; white-space: nowrap; }
.end { margin-left: auto; }
.small { font-size: 12px; }
.small button { padding: 2px 6px; }
.moment { margin-right: auto; font-size: 11px; }
.small { gap: 4px; }
.small input.tick { width: 54px; padding: 2px 4px; background: var(--well); font-size: 11px; text-align: right; appearance: textfield; }
.tick::-webkit-inner-spin-button { display: none; }
.timeline { position: relative; margin-top: 8px; }
.timeline input { position: relative; display: block; width: 100%; height: 22px; }
.timeline svg { position: absolute; left: 8px; width: calc(100% - 16px); height: 6px; overflow: visible; }
.timeline path { stroke: var(--paper); stroke-width: 1.5; vector-effect: non-scaling-stroke; }

section { contain: layout style; }
section + section { margin-top: 10px; border-top: 1px solid #3c445e80; }
h2 { margin: 6px 0 0; font-size: 13px; }
h2 button { display: flex; width: 100%; padding: 3px 0; background: none; color: var(--accent); font-weight: 700; text-align: left; white-space: normal; }
h2 button::after { content: "▾" / ""; margin-left: auto; color: var(--muted); }
h2 button[aria-expanded="false"]::after { content: "▸" / ""; }
summary { padding: 2px 0; color: var(--muted); cursor: pointer; }
details[open] { margin-bottom: 8px; }
fieldset { min-width: 0; margin: 6px 0; padding: 4px 10px; border: 1px dashed #b98d2c; border-radius: 8px; }
legend { padding: 0 4px; color: #e5c078; font-size: 11px; }

table { width: 100%; margin-bottom: 6px; border-collapse: collapse; font-size: 12px; overflow-wrap: break-word; }
th, td { max-width: 150px; padding: 2px 8px 2px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--muted); font-weight: 500; }
.share { display: block; min-width: 56px; padding: 0 4px; border-radius: 3px; background: linear-gradient(90deg, #b9652c var(--share), var(--well) 0); }

.control { display: flex; align-items: center; justify-content: space-between; gap: 8px; margin-bottom: 6px; cursor: pointer; }
.control > [type="checkbox"] { flex: none; width: 20px; height: 20px; }
.control > select { max-width: 70%; text-overflow: ellipsis; }
.control > :is([type="text"], [type="number"]) { width: 96px; }
.slider { display: grid; grid-template-columns: 88px 1fr 50px; gap: 0; margin-bottom: 2px; }
.slider > input { width: 100%; height: 20px; }
.slider > :last-child { text-align: right; white-space: nowrap; }
.buttons { display: flex; flex-wrap: wrap; gap: 6px; margin: 6px 0; }
.buttons > button { flex: auto; }

.log { height: 124px; margin: 0 0 6px; padding: 4px 10px; overflow-y: auto; border-radius: 8px; background: var(--well); font-size: 12px; list-style: none; scrollbar-width: thin; contain: strict; }
.log:empty { height: 32px; }
.log:empty::before { content: "Nothing yet. It fills as you play."; color: var(--muted); line-height: 2; }
.log li { position: relative; padding: 2px 0 2px 48px; }
.log .muted { display: block; }
.when { position: absolute; left: 0; padding: 0; border-radius: 0; background: none; color: var(--muted); font-weight: 400; text-align: left;  }
button.when { color: #9cc2ff; }

.graph { position: relative; margin-bottom: 6px; font-size: 12px; }
.graph > svg { display: block; width: 100%; height: 56px; margin-bottom: 4px; border-radius: 8px 8px 0 0; background: var(--well); shape-rendering: crispEdges; }
.graph > span { position: absolute; top: 2px; left: 8px; }

.diagram { display: block; width: 100%; max-width: 320px; margin: 0 auto 4px; overflow: visible; }
.node rect { fill: var(--line); }
.node text { fill: var(--paper); font-size: 12px; font-weight: 600; text-anchor: middle; dominant-baseline: central; }
.node.lit rect { fill: var(--lit, var(--accent)); }
.node.lit text { fill: #14182a; }
.node text.count { fill: var(--paper); stroke: var(--ink); stroke-width: 4; paint-order: stroke; font-size: 11px; }
.arrow { fill: none; stroke: #6b7596; stroke-width: 1.5; stroke-linecap: round; }
.arrow.any { stroke-opacity: 0.4; }
.arrow.lit { stroke: var(--paper); stroke-width: 2; }
.chips { display: flex; flex-wrap: wrap; gap: 4px; margin-bottom: 6px; }
.chips .node { padding: 2px 8px; border-radius: 10px; background: var(--line); }
.chips .lit { background: var(--lit, var(--accent)); color: #14182a; }

.map { position: relative; max-width: 440px; margin: 0 auto 6px; overflow: hidden; border-radius: 8px; background: var(--well); }
.map canvas { display: block; width: 100%; }
.map canvas + canvas { position: absolute; inset: 0; cursor: crosshair; outline-offset: -2px; }
.map .row { position: absolute; top: 4px; right: 4px; gap: 3px; }
.map button { width: 24px; height: 24px; padding: 0; background: #3c445e; opacity: 0.55; }
.map button:is(:hover, :focus-visible) { opacity: 1; }
.legend { display: flex; flex-wrap: wrap; gap: 0 12px; margin-bottom: 6px; font-size: 12px; }
.legend span::before { content: ""; display: inline-block; width: 8px; height: 8px; margin-right: 4px; border-radius: 50%; background: var(--lit); }

.day { position: relative; display: flex; gap: 1px; height: 14px; margin-top: 4px; }
.day span { flex-basis: 0; border-radius: 3px; background: var(--line); }
.day .lit { background: var(--lit); }
.day i { position: absolute; inset-block: -3px; width: 2px; background: var(--paper); }
.stints { margin: 8px 0; padding: 0; color: var(--muted); font-size: 12px; }
.stints li { display: grid; grid-template-columns: 48px 1fr 1fr; }
.stints .lit { color: var(--lit); font-weight: 700; }

@container (max-height: 420px) {
  .transport { padding: 6px 0 4px; }
  .timeline { margin-top: 2px; }
}
@media (pointer: coarse) {
  button, select, .small button { min-height: 32px; }
  .log li { min-height: 32px; }
  .when { display: flex; top: 0; padding-top: 2px; }
  .map button { width: 32px; }
  .timeline input { height: 30px; }
  input:not([type="range"], [type="checkbox"]) { font-size: 16px; }
}
@media (max-width: 700px) and (orientation: portrait) {
  .floating { top: auto; bottom: 0; width: 100%; height: 50dvh; }
  .toggle[aria-expanded="true"] { top: auto; right: 12px; bottom: calc(50dvh + 8px); }
}
`;
