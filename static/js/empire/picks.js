// Tap a unit or a card, tap a lit hex, confirm. What is lit and what it leads to came from the rules.
import { bringIntoView, letDown } from "../board.js";
import { all, drawn, listen, on, one } from "../dom.js";
import { listPlaces } from "../list.js";
import { doubleTap, submit } from "../orders.js";
import { closePanel, offerPlace, openPanel } from "../panels.js";
import { showTab } from "../tabs.js";

const dock = one("#dock");
const choice = one("#choice");
let offered = read();
let picked = null; // the key of a pick
let target = null; // one of the hexes that it lights
let group = []; // the units chosen for an activation
let inspected = null;

function read() {
  const { picks, activation } = JSON.parse(one("#picks").textContent);
  return { picks, activation, forced: Object.keys(picks).find((key) => picks[key].forced) };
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
  const onclick = (event) => doubleTap(event) || take(option);
  return Object.assign(document.createElement("button"), { textContent: option.label, className: index ? "" : "primary", onclick });
}

function mark(hex, look) {
  const [x, y] = ["x", "y"].map((axis) => hexAt(hex).getAttribute(axis));
  const shape = { href: "#hex", transform: `translate(${x} ${y}) scale(.95)`, "data-place": hex };
  if (["ready", "chosen"].includes(look)) return drawn("use", { ...shape, class: look });
  const unit = one(`.token[data-place="${hex}"]`)?.getAttribute("aria-label");
  const label = unit ?? [hex, spotAt(hex)?.note].filter(Boolean).join(", ");
  return drawn("use", { ...shape, class: `lit ${look}`, "aria-label": label });
}

function draw() {
  const hexes = lit();
  const chosen = [...group, pick()?.at, target, inspected].filter(Boolean);
  one("#lit").setAttribute("viewBox", one("svg.ground").getAttribute("viewBox"));
  one("#lit").replaceChildren(...hexes.map(([hex, look]) => mark(hex, look)), ...chosen.map((hex) => mark(hex, "chosen")));
  choice.hidden = !pick() && !group.length;
  dock.classList.toggle("choosing", !choice.hidden && picked !== offered.forced);
  if (choice.hidden) return;
  const title = group.length ? group.join(", ") : pick().title;
  one("h2", choice).textContent = target ? `${title} → ${target}` : title;
  one("small", choice).textContent = group.length ? offered.activation.hint : (spotAt(target)?.note ?? pick().hint);
  one("#choice-details").hidden = !subject();
  one("#choice-close").hidden = picked === offered.forced;
  one("#choice-options").replaceChildren(...options().map(button));
}

const subject = () => pick()?.at ?? group.at(-1);

function choose(key) {
  picked = key in offered.picks ? key : (offered.forced ?? null);
  group = [];
  target = null;
}

function take({ order, into, panel }) {
  if (panel) return openPanel(panel);
  submit("orders", into ? { ...order, [into]: target } : order);
  choose(null);
  closePanel();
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

function tap(hex) {
  if (hex && offerPlace(hex)) return;
  const busy = pick() || group.length;
  closePanel();
  if (spotAt(hex)) aim(hex);
  else if (group.includes(hex)) group = group.filter((unit) => unit !== hex);
  else if (hex in offered.picks && hex !== picked) choose(hex);
  else if (companions(hex)) {
    picked = null;
    group = mayJoin(hex) ? [...group, hex] : [hex];
  } else if (busy) choose(null);
  else if (hex) inspect(hex);
  draw();
  if (target) bringIntoView(hexAt(target), dock);
}

listen("board:tap", ({ element }) => tap(element?.dataset.hex));
listPlaces(() => all("[data-hex]").map(({ dataset }) => [dataset.hex, dataset.hex]), tap);
on("click", "[data-pick]", ({ dataset }) => {
  closePanel();
  showTab("map");
  choose(dataset.pick);
  const hexes = lit().map(([hex]) => hex);
  if (pick() && hexes.length < 2) aim(hexes[0] ?? null);
  draw();
  if (hexes.length) bringIntoView(hexAt(hexes[0]), dock);
});
on("click", "#choice-details", () => inspect(subject()));
function putDown() {
  choose(null);
  closePanel();
}
on("click", "#choice-close", putDown);
listen("back", putDown);
listen("order:sent", ({ body }) => {
  if (!["attack", "defend"].includes(body.order)) return;
  choose(null);
  draw();
});
listen("panel:closed", () => {
  inspected = null;
  // A card that only opens a panel is put down with it.
  if (options().length === 1 && options()[0].panel) target ? (target = null) : choose(null);
  draw();
});
listen("panel:shown", () => {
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
  if (!choice.hidden && picked !== offered.forced) return;
  letDown();
  const clash = one(".clash");
  if (clash) bringIntoView(clash, dock);
}
listen("slots:after", catchUp);
catchUp();
