/** The page's rules do not reach into a shadow root, and `all: initial` stops what would be inherited. */
export const STYLES = /* css */ `
:host { display: block; height: 100%; }
* { box-sizing: border-box; min-width: 0; min-height: 0; margin: 0; scrollbar-width: thin; }
[hidden] { display: none !important; }
.panel {
  all: initial;
  --accent: #ffa657; --muted: #8e9ab8; --rule: #ffffff17; --target: 26px;
  display: flex; flex-direction: column; box-sizing: border-box; height: 100%; overflow: hidden;
  border: 1px solid #ffffff24; border-radius: 10px; background: #0d1120; color: #dfe6f7;
  color-scheme: dark; scrollbar-color: #ffffff40 transparent; accent-color: var(--accent); direction: ltr;
  font: 13px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
.panel:not(:has(main)) { width: fit-content; height: auto; }
@media (pointer: coarse) { .panel { --target: 44px; } }

button, input, select, textarea {
  min-height: var(--target); padding: 0 8px; border: 1px solid var(--rule); border-radius: 6px;
  background: #161b2e; color: inherit; font: inherit;
}
button { flex: none; min-width: var(--target); cursor: pointer; }
@media (hover: hover) { button:hover:not([aria-disabled='true']) { color: var(--accent); } }
[aria-disabled='true'] { opacity: 0.4; cursor: default; }
:focus-visible { outline: 1px solid var(--accent); outline-offset: -1px; }
.muted, .total, .empty, th, i { color: var(--muted); }
.slot { color: #9dbcff; }
[role='alert'] { padding: 6px 8px; border-radius: 6px; background: #3d1f29; color: #ffb3ad; overflow-wrap: anywhere; }
main > [role='alert'] { align-self: start; }
main > .notice { position: absolute; inset: auto 8px 8px; height: auto; border: 1px solid; pointer-events: none; }
main > .notice.top { inset: 8px 8px auto; }

header { display: flex; flex: none; gap: 6px; padding: 6px 8px 6px 4px; }
header button { min-width: 68px; }
.title { display: flex; flex: initial; align-items: center; overflow: hidden; margin-right: auto; padding-left: 0; border: 0; background: none; font-weight: 600; }
nav { display: flex; flex: none; padding: 0 4px; overflow-x: auto; border-bottom: 1px solid var(--rule); }
nav button { padding: 3px 8px; border-width: 0 0 2px; border-color: transparent; border-radius: 0; background: none; color: var(--muted); }
nav [aria-current='true'] { border-color: var(--accent); color: inherit; }
main { position: relative; display: flex; flex: 1 1 420px; flex-wrap: wrap; container-type: size; }
main > * { flex: 1; height: 100%; }
.page { padding: 10px 12px; overflow: auto; }
.empty { padding: 24px 0; text-align: center; }

.browser { display: flex; flex-direction: column; border-right: 1px solid var(--rule); }
@container (width < 480px) {
  .browser, .browser + .page { flex-basis: 100%; height: 50%; }
  .browser { height: 58%; border-right: 0; border-bottom: 1px solid var(--rule); }
  .browser + .page { height: 42%; }
}
.filters { display: flex; flex: none; gap: 6px; padding: 8px; }
.filters input { flex: 1; }
.filters select { max-width: 40%; padding: 0 2px; }
.total { flex: none; padding: 3px 10px; border-top: 1px solid var(--rule); font-size: 11px; }
.list { flex: 1; }
.scroller { height: 100%; overflow-y: auto; overflow-anchor: none; outline: 0; }
.scroller > div { position: relative; overflow: clip; }
.scroller > div > div { position: absolute; width: 100%; }
[role='treeitem'] {
  display: flex; align-items: center; height: var(--line); padding: 0 8px 0 calc(4px + var(--depth) * 14px);
  white-space: nowrap; cursor: default; user-select: none;
}
[role='treeitem']:hover { background: #ffffff0a; }
[role='treeitem'][aria-selected='true'] { background: #ffa65726; }
[role='treeitem'] > :not(.twisty, :empty) { margin-left: 6px; overflow: hidden; text-overflow: ellipsis; }
[role='treeitem'] .slot { flex: none; }
[role='treeitem'] b { font-weight: 500; }
[role='treeitem'] .muted { flex: 1; font-size: 12px; }
.twisty { display: grid; flex: none; place-items: center; align-self: stretch; width: var(--target); margin-right: -6px; }
.title .twisty { margin-right: 0; }
[aria-expanded] > .twisty { cursor: pointer; }
[aria-expanded] > .twisty::before { content: ''; width: 5px; height: 5px; border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
[aria-expanded='true'] > .twisty::before { rotate: 45deg; }

h2 { font-size: 16px; font-weight: 500; }
h2, h3, td { overflow-wrap: anywhere; }
h3 { color: var(--accent); font-size: 12px; font-weight: 600; }
.card { display: grid; grid-template-columns: 100%; gap: 3px; }
* + .card { margin-top: 8px; padding-top: 7px; border-top: 1px solid var(--rule); }
.removed { opacity: 0.55; }
.removed h3 { color: inherit; }
.removed h3 span { text-decoration: line-through; }
.removed select:not(:focus) { color: transparent; }
.field { display: grid; grid-template-columns: min(42%, 160px) 1fr; gap: 3px 8px; align-items: center; }
.field > span, .object span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.field i { font-size: 11px; font-style: normal; }
.field > div { display: flex; align-items: center; gap: 3px; }
.field > .array { display: grid; grid-column: 1 / -1; grid-template-columns: repeat(4, 1fr); }
.array label { grid-column: 1 / -1; color: var(--muted); }
.field select, textarea, .object span { width: 100%; }
.field select { padding-left: 4px; }
.bool input { width: 16px; }
textarea { padding-block: calc(var(--target) / 2 - 10px); overflow: hidden; line-height: 18px; white-space: pre; resize: none; }
textarea[data-edited] { color: var(--accent); }
.string textarea { max-height: 120px; overflow-y: auto; white-space: pre-wrap; field-sizing: content; }

table { width: 100%; border-collapse: collapse; }
table + table { margin-top: 16px; }
th { font-size: 11px; font-weight: 500; text-align: left; }
th, td { padding: 4px 10px 4px 0; }
td { border-top: 1px solid var(--rule); }
tfoot { font-weight: 600; }
.number { width: 0; padding: 4px 0 4px 10px; text-align: right; white-space: nowrap; }
.bar { width: 45%; padding-right: 0; }
.bar div { min-width: 2px; height: 8px; border-radius: 2px; background: var(--accent); }
.storage .bar { width: 18%; }
`;
