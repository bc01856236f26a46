// Tap a unit or a card, tap a lit hex, confirm. What is lit and what it leads to came from the rules.
import { bringIntoView, letDown } from "../js/board.js";
import { all, byKeyboard, drawn, listen, on, one } from "../js/dom.js";
import { listPlaces, openList } from "../js/list.js";
import { DOUBLE_TAP, doubleTap, submit } from "../js/orders.js";
import { closePanel, offerPlace, openPanel } from "../js/panels.js";
import { showTab } from "../js/tabs.js";

const dock = one("#dock");
const choice = one("#choice");
let offered = read();
let picked = null; // the key of a pick
let target = null; // one of the hexes that it lights
let group = []; // the units chosen for an activation
let inspected = null;
let lastTap = {};
let missed = false; // the latest tap fell on a hex that the choice cannot take

function read() {
  const { picks, ...more } = JSON.parse(one("#picks").textContent);
  return { picks, ...more, forced: Object.keys(picks).find((key) => picks[key].forced) };
}

const hexAt = (hex) => one(`[data-hex="${hex}"]`);
const pick = () => offered.picks[picked];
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
  return (target ? spotAt(target).options : pick()?.options) ?? [];
}

function button(option, index) {
  const onclick = (event) => doubleTap(event) || take(options()[index]);
  const made = Object.assign(document.createElement("button"), { textContent: option.label, className: index ? "" : "primary", onclick });
  if (option.detail) made.append(Object.assign(document.createElement("span"), { textContent: option.detail, className: "detail" }));
  return made;
}

/** A lit hex is also a line of the map's list. */
function mark(hex, look) {
  const [x, y] = ["x", "y"].map((axis) => hexAt(hex).getAttribute(axis));
  const shape = { href: "#hex", transform: `translate(${x} ${y}) scale(.95)`, "data-place": hex };
  if (look === "chosen") return drawn("use", { ...shape, class: look });
  const unit = all(`.token[data-place="${hex}"]:not(:has(.leaving))`).at(-1)?.getAttribute("aria-label");
  const facts = [unit ?? hex, offered.terrains[hexAt(hex).getAttribute("class")], spotAt(hex)?.note, group.includes(hex) && offered.activation.chosen];
  return drawn("use", { ...shape, class: `lit ${look}`, "aria-label": facts.filter(Boolean).join(", ") });
}

function draw() {
  const hexes = lit();
  const chosen = [...group, pick()?.at, pick()?.origin, target, inspected].filter(Boolean);
  one("#lit").setAttribute("viewBox", one("svg.ground").getAttribute("viewBox"));
  one("#lit").replaceChildren(...hexes.map(([hex, look]) => mark(hex, look)), ...chosen.map((hex) => mark(hex, "chosen")));
  choice.hidden = !pick() && !group.length;
  dock.classList.toggle("choosing", !choice.hidden && picked !== offered.forced);
  choice.classList.toggle("missed", missed);
  if (choice.hidden) return;
  const title = group.length ? group.join(", ") : pick().title;
  one("h2", choice).textContent = target ? `${title} → ${target}` : title;
  one("small", choice).textContent = group.length ? offered.activation.hint : (missed && offered.missed) || (spotAt(target)?.note ?? hint());
  one("#choice-details").hidden = !subject();
  one("#choice-close").hidden = picked === offered.forced;
  // Buttons that read the same are kept, or a push would take one from under the finger.
  const [shown, fresh] = [all("#choice-options button"), options().map(button)];
  const same = shown.length === fresh.length && shown.every((old, index) => old.isEqualNode(fresh[index]));
  if (!same) one("#choice-options").replaceChildren(...fresh);
}

const hint = () => (pick().asks_where && !target ? `${pick().hint} ${offered.prompt}` : pick().hint);
const subject = () => pick()?.at ?? group.at(-1);

function choose(key) {
  picked = key in offered.picks ? key : (offered.forced ?? null);
  group = [];
  target = null;
  missed = false;
}

function take({ order, into, panel }) {
  if (panel) return openPanel(panel);
  submit("orders", into ? { ...order, [into]: target } : order);
  putDown();
}

/** Where the only way on is a panel, it opens without asking. */
function aim(hex) {
  target = hex;
  const [first, second] = options();
  if (first?.panel && !second) take(first);
}

function inspect(hex) {
  inspected = hex;
  openPanel(`panel/hex?at=${hex}`);
}

/** A tap that goes astray says why, and keeps what was chosen. */
function tap(hex) {
  if (hex && offerPlace(hex)) return;
  const busy = pick() || group.length;
  closePanel();
  missed = false;
  if (spotAt(hex)) aim(hex);
  else if (!hex || hex === pick()?.at) choose(null);
  else if (group.includes(hex)) group = group.filter((unit) => unit !== hex);
  else if (hex in offered.picks) choose(hex);
  else if (companions(hex) && (group.length < 2 || mayJoin(hex))) {
    picked = target = null;
    group = mayJoin(hex) ? [...group, hex] : [hex];
  } else if (!busy) inspect(hex);
  else {
    target = null;
    if (pick()?.why_not && offered.enemies.includes(hex)) openPanel(pick().why_not + hex);
    else missed = true;
  }
  draw();
  if (target) bringIntoView(hexAt(target), dock);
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
const goesOn = () => !inspected && !target && lit().some(([hex]) => !group.includes(hex)) && Boolean(pick() || group.length);

/** The keyboard goes to what confirms the choice, or else back to the list's button. */
function leadKeyboard() {
  if (byKeyboard()) (one("#choice:not([hidden]) #choice-options button") ?? one("[data-open-list]")).focus();
}

// The second half of a double tap would put down the unit that the first picked up.
listen("board:tap", ({ element }, { timeStamp }) => {
  const hex = element?.dataset.hex;
  const doubled = hex && hex === subject() && hex === lastTap.hex && timeStamp - lastTap.timeStamp < DOUBLE_TAP;
  lastTap = { hex, timeStamp };
  if (!doubled) tap(hex);
});
listPlaces(() => all("[data-hex]").map(({ dataset }) => [dataset.hex, dataset.hex]), tap, goesOn);
listen("list:closed", leadKeyboard);
on("click", "[data-pick]", ({ dataset }) => {
  closePanel();
  showTab("map");
  choose(dataset.pick);
  const hexes = lit().map(([hex]) => hex);
  if (pick() && hexes.length < 2) aim(hexes[0] ?? null);
  draw();
  if (hexes.length) bringIntoView(mostCentral(hexes), dock);
  if (byKeyboard() && goesOn()) openList();
  else leadKeyboard();
});
on("click", "#choice-details", () => inspect(subject()));
function putDown() {
  const hadFocus = choice.contains(document.activeElement);
  choose(null);
  closePanel();
  if (hadFocus) leadKeyboard();
}
on("click", "#choice-close", putDown);
listen("back", putDown);
listen("order:sent", ({ body }) => {
  if (!["attack", "defend"].includes(body.order)) return;
  putDown();
  leadKeyboard();
});
listen("panel:closed", () => {
  inspected = null;
  // A card that only opens a panel is put down with it.
  if (options().length === 1 && options()[0].panel) target ? (target = null) : choose(null);
  draw();
});
listen("panel:shown", () => {
  if (byKeyboard() && document.activeElement.matches("#panel, [data-open-list]")) one("#give-combat")?.focus();
  if (!one("#panel .chips")?.scrollLeft) all('#panel .chip[aria-pressed="true"]').at(-1)?.scrollIntoView({ block: "nearest" });
  const hex = target ?? inspected;
  if (hex && one('.seat[data-tab="map"]')) bringIntoView(hexAt(hex), one(".panel-frame"));
});

function catchUp() {
  offered = read();
  if (!pick() && !group.length) choose(null);
  if (offered.forced && picked !== offered.forced) choose(offered.forced);
  if (!spotAt(target)) target = null;
  group = group.filter(companions);
  draw();
}

function followCombat() {
  if (!choice.hidden && picked !== offered.forced) return;
  letDown();
  const clash = one(".clash");
  if (clash) bringIntoView(clash, dock);
}
let keysInDock = false;
listen("slots:before", () => { keysInDock = dock.contains(document.activeElement); });
listen("slots:after", () => {
  catchUp();
  followCombat();
  if (keysInDock && !document.activeElement.offsetParent) leadKeyboard();
});
catchUp();
// Not before the map has been framed, which takes the first frame.
requestAnimationFrame(() => requestAnimationFrame(followCombat));
