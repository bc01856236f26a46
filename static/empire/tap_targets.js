// Moves on Tactique's hexes, begun from a unit or a card. What each tap leads to comes from the server.
import { bringIntoView, restorePan } from "../js/board.js";
import { all, htmlElement, listen, on, one, svgElement, usingKeyboard } from "../js/dom.js";
import { listPlaces, openList } from "../js/map_list.js";
import { cancel, confirmMove, draw, focusNext, inspect, move, reveal, setUpMoves, tap } from "../js/moves.js";
import { DOUBLE_TAP, doubleTap } from "../js/orders.js";
import { closePanel, openPanel } from "../js/panels.js";
import { showTab } from "../js/tabs.js";

const dock = one("#dock");
const choice = one("#choice");
let offered = read();
let group = []; // the units chosen for an activation
let lastTap = {};
let missed = false; // the latest tap fell on a hex that the choice cannot take

function read() {
  const { picks, ...more } = JSON.parse(one("#picks").textContent);
  return { picks, ...more, forced: Object.keys(picks).find((key) => picks[key].forced) };
}

const hexAt = (hex) => one(`[data-hex="${hex}"]`);
const pick = () => offered.picks[move.picked];
const spotAt = (hex) => pick()?.spots.find(({ hexes }) => hexes.includes(hex));
const companions = (hex) => offered.activation?.companions[hex];
const mayJoin = (hex) => group.length < offered.activation.size && group.every((unit) => companions(unit).includes(hex));

/** Each hex that a tap would act on, with its look. */
function lit() {
  if (pick()) return pick().spots.flatMap(({ hexes, look }) => hexes.map((hex) => [hex, look]));
  const idle = Object.keys(offered.activation?.companions ?? {});
  if (group.length) return idle.filter((hex) => group.includes(hex) || mayJoin(hex)).map((hex) => [hex, "friend"]);
  const ready = Object.values(offered.picks).flatMap(({ at }) => at ?? []);
  return [...ready, ...idle].map((hex) => [hex, "ready"]);
}

function options() {
  if (group.length) {
    const { label, order } = offered.activation;
    return [{ label, order: { ...order, units: group } }];
  }
  return (move.target ? spotAt(move.target).options : pick()?.options) ?? [];
}

function button(option, index) {
  const onclick = (event) => doubleTap(event) || take(options()[index]);
  const made = htmlElement("button", { textContent: option.label, className: index ? "" : "primary", onclick });
  if (option.detail) made.append(htmlElement("span", { textContent: option.detail, className: "detail" }));
  return made;
}

/** A lit hex is also a line of the map's list. */
function mark(hex, look) {
  const [x, y] = ["x", "y"].map((axis) => hexAt(hex).getAttribute(axis));
  const shape = { href: "#hex", transform: `translate(${x} ${y}) scale(.95)`, "data-place": hex };
  if (look === "chosen") return svgElement("use", { ...shape, class: look });
  const unit = all(`.token[data-place="${hex}"]:not(.leaving)`).at(-1)?.getAttribute("aria-label");
  const facts = [unit ?? hex, offered.terrains[hexAt(hex).dataset.terrain], spotAt(hex)?.note, group.includes(hex) && offered.activation.chosen];
  return svgElement("use", { ...shape, class: `lit ${look}`, "aria-label": facts.filter(Boolean).join(", ") });
}

function marks() {
  const chosen = [...group, pick()?.at, pick()?.origin, move.target, move.inspected].filter(Boolean);
  return [...lit().map(([hex, look]) => mark(hex, look)), ...chosen.map((hex) => mark(hex, "chosen"))];
}

function fillForm() {
  choice.hidden = !pick() && !group.length;
  dock.classList.toggle("choosing", !choice.hidden && move.picked !== offered.forced);
  choice.classList.toggle("missed", missed);
  if (choice.hidden) return;
  const title = group.length ? group.join(", ") : pick().title;
  one("h2", choice).textContent = move.target ? `${title} → ${move.target}` : title;
  one("small", choice).textContent = group.length ? offered.activation.hint : (missed && offered.missed) || (spotAt(move.target)?.note ?? hint());
  one("#choice-details").hidden = !subject();
  one("#choice-close").hidden = move.picked === offered.forced;
  // Buttons that read the same are kept, or a push would take one from under the finger.
  const [shown, fresh] = [all("#choice-options button"), options().map(button)];
  const same = shown.length === fresh.length && shown.every((old, index) => old.isEqualNode(fresh[index]));
  if (!same) one("#choice-options").replaceChildren(...fresh);
}

const hint = () => (pick().asks_where && !move.target ? `${pick().hint} ${offered.prompt}` : pick().hint);
const subject = () => pick()?.at ?? group.at(-1);

function choose(key) {
  move.picked = key in offered.picks ? key : (offered.forced ?? null);
  group = [];
  move.target = null;
  missed = false;
}

function take({ order, into, panel }) {
  if (panel) return openPanel(panel);
  confirmMove([into ? { ...order, [into]: move.target } : order]);
}

/** Where the only way on is a panel, it opens without asking. */
function aim(hex) {
  move.target = hex;
  const [first, second] = options();
  if (first?.panel && !second) take(first);
}

/** A tap on the wrong hex says why, and keeps what was chosen. */
function tapHex(hex) {
  const busy = pick() || group.length;
  closePanel();
  missed = false;
  if (spotAt(hex)) aim(hex);
  else if (!hex || hex === pick()?.at) choose(null);
  else if (group.includes(hex)) group = group.filter((unit) => unit !== hex);
  else if (hex in offered.picks) choose(hex);
  else if (companions(hex) && (group.length < 2 || mayJoin(hex))) {
    move.picked = move.target = null;
    group = mayJoin(hex) ? [...group, hex] : [hex];
  } else if (!busy) inspect(hex);
  else {
    move.target = null;
    if (pick()?.why_not && offered.enemies.includes(hex)) openPanel(pick().why_not + hex);
    else missed = true;
  }
}

/** So that the map stays still when a lit hex is already in sight. */
function mostCentral(hexes) {
  const frame = one(".board").getBoundingClientRect();
  const offCentre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return Math.hypot(x - frame.x + (width - frame.width) / 2, y - frame.y + (height - frame.height) / 2);
  };
  return hexes.map(hexAt).sort((first, second) => offCentre(first) - offCentre(second))[0];
}

/** Whether the next step is another hex. */
const needsAnotherHex = () => !move.inspected && !move.target && lit().some(([hex]) => !group.includes(hex)) && Boolean(pick() || group.length);

const placeAt = ({ element }) => element?.dataset.hex;

/** The second half of a double tap would deselect the unit that the first selected. */
function ignores(point, { timeStamp }) {
  const [hex, last] = [placeAt(point), lastTap];
  lastTap = { hex, timeStamp };
  return hex && hex === subject() && hex === last.hex && timeStamp - last.timeStamp < DOUBLE_TAP;
}

/** A card that only opens a panel is deselected when the panel closes. */
function panelClosed() {
  if (options().length === 1 && options()[0].panel) move.target ? (move.target = null) : choose(null);
}

function clear() {
  choose(null);
  closePanel();
}

setUpMoves({
  placeAt, ignores, tap: tapHex, marks, elementAt: hexAt, clear, panelClosed, detailsPanel: "panel/hex?at=",
  form: choice, cover: dock, fillForm, closeButton: one("#choice-close"),
  confirmButton: () => one("#choice:not([hidden]) #choice-options button"),
});
listPlaces(() => all("[data-hex]").map(({ dataset }) => [dataset.hex, dataset.hex]), tap, needsAnotherHex);
listen("list:closed", focusNext);
on("click", "[data-pick]", ({ dataset }) => {
  closePanel();
  showTab("map");
  choose(dataset.pick);
  const hexes = lit().map(([hex]) => hex);
  if (pick() && hexes.length < 2) aim(hexes[0] ?? null);
  draw();
  if (hexes.length) bringIntoView(mostCentral(hexes), dock);
  if (usingKeyboard() && needsAnotherHex()) openList();
  else focusNext();
});
on("click", "#choice-details", () => inspect(subject()));
listen("order:sent", ({ body }) => {
  if (!["attack", "defend"].includes(body.order)) return;
  cancel();
  focusNext();
});
listen("panel:shown", () => {
  if (usingKeyboard() && document.activeElement.matches("#panel, [data-open-list]")) one("#give-combat")?.focus();
  if (!one("#panel .chips")?.scrollLeft) all('#panel .chip[aria-pressed="true"]').at(-1)?.scrollIntoView({ block: "nearest" });
  const hex = move.target ?? move.inspected;
  if (hex && one('.seat[data-tab="map"]')) reveal(hex, one(".panel-frame"));
});

function refresh() {
  offered = read();
  if (!pick() && !group.length) choose(null);
  if (offered.forced && move.picked !== offered.forced) choose(offered.forced);
  if (!spotAt(move.target)) move.target = null;
  group = group.filter(companions);
  draw();
}

function followCombat() {
  if (!choice.hidden && move.picked !== offered.forced) return;
  restorePan();
  const clash = one(".clash");
  if (clash) bringIntoView(clash, dock);
}
let focusInDock = false;
listen("slots:before", () => { focusInDock = dock.contains(document.activeElement); });
listen("slots:after", () => {
  refresh();
  followCombat();
  if (focusInDock && !document.activeElement.offsetParent) focusNext();
});
refresh();
// Not before the map has been framed, which takes the first frame.
requestAnimationFrame(() => requestAnimationFrame(followCombat));
