// Tap a group, tap a lit square, confirm. What is lit and what it costs came from the rules, with the pieces.
import { bringIntoView, letDown } from "../js/board.js";
import { all, byKeyboard, drawn, listen, on, one } from "../js/dom.js";
import { listPlaces, openList } from "../js/list.js";
import { submit } from "../js/orders.js";
import { closePanel, offerPlace, openPanel } from "../js/panels.js";
import { showTab } from "../js/tabs.js";
import "./rulers.js";
import { cell, corner, squareAt, squares } from "./squares.js";

const sheet = one("#journey");
const count = one("#journey-patrols");
const hasRoomForPanel = () => one(".console") && !one('.tabs [data-tab="map"]').offsetParent;
let picked = null; // {by, from}
let target = null;
let inspected = null;

const groups = () => JSON.parse(one("#moves").textContent);
const group = () => picked && groups().find(({ by, from }) => by === picked.by && from === picked.from);

function pathTo(square, { routes }) {
  return routes[square]?.after ? [...pathTo(routes[square].after, { routes }), square] : [square];
}

function box(square, attributes = {}) {
  const { x, y } = corner(square);
  return drawn("rect", { x: x + 2, y: y + 2, width: cell() - 4, height: cell() - 4, rx: 7, ...attributes });
}

function lit(square, route) {
  const { x, y } = corner(square);
  const label = (text, top, name) => (text ? drawn("text", { x: x + cell() / 2, y: y + top, class: name }, text) : "");
  const classes = ["lit", route.hostile && "hostile", square === target && "chosen"].filter(Boolean).join(" ");
  const isBare = !one(`.token[data-place="${square}"]`);
  const labels = isBare ? [label(route.cost, 17, "cost"), label(route.risk, cell() - 7, "risk")] : [];
  const spoken = [square, route.cost, route.told].filter(Boolean).join(" · ");
  return drawn("g", { class: classes, "data-place": square, "aria-label": spoken }, box(square), ...labels);
}

function draw() {
  const chosen = group();
  if (!chosen) picked = null;
  if (!chosen?.routes[target]) target = null;
  const marks = Object.entries(chosen?.routes ?? {}).map(([square, route]) => lit(square, route));
  if (target) {
    const centres = pathTo(target, chosen).map(corner).map(({ x, y }) => `${x + cell() / 2},${y + cell() / 2}`);
    marks.push(drawn("polyline", { class: "trail", points: centres.join(" ") }));
  }
  if (chosen || inspected) marks.push(box(chosen?.from ?? inspected, { class: "picked" }));
  const layer = one("#lit");
  layer.setAttribute("viewBox", one("svg.ground").getAttribute("viewBox"));
  layer.replaceChildren(...marks);
  sheet.hidden = !chosen;
  one("[data-key]", sheet)?.removeAttribute("data-key");
  if (chosen) fill(chosen, chosen.routes[target]);
  else if (!inspected) letDown();
}

/** A port is often too far to be on the screen, so each that a boat reaches has a button too. */
function ports({ routes }) {
  return Object.entries(routes).filter(([, route]) => route.by === "sail").map(([square, route]) => {
    const button = one("#journey-port").content.firstElementChild.cloneNode(true);
    button.append([square, route.cost].filter(Boolean).join(" · "));
    button.onclick = () => choose(square);
    return button;
  });
}

function fill(chosen, route) {
  one("h2", sheet).textContent = route ? `${chosen.from} → ${target}` : chosen.label;
  one("#journey-cost").textContent = route?.cost ?? "";
  one("#journey-hint").textContent = route ? "" : chosen.hint;
  one("#journey-ports").replaceChildren(...(route ? [] : ports(chosen)));
  one("#journey-choice").hidden = one("#journey-count").hidden = !route;
  one("#journey-details").hidden = Boolean(route) || Boolean(hasRoomForPanel());
  count.max = chosen.patrols;
  count.value = Math.min(count.value || chosen.patrols, chosen.patrols);
  if (!route) return;
  const journey = route.hostile ? "attack" : route.by;
  for (const button of all("[data-go]", sheet)) {
    const way = button.dataset.go;
    button.hidden = way === journey ? !route.by : !route[way];
    one("small", button)?.replaceChildren(route[way]?.label ?? "");
  }
  all("[data-go]:not([hidden])", sheet).at(-1).dataset.key = "enter";
}

async function showOdds() {
  const chosen = group();
  const place = one("#journey-odds");
  if (!chosen || !target || !count.validity.valid) return;
  const query = new URLSearchParams({ by: chosen.by, path: pathTo(target, chosen), patrols: count.value });
  place.dataset.asked = query;
  const response = await fetch(`panel/odds?${query}`).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (place.dataset.asked !== String(query) || !target) return;
  place.innerHTML = html;
  bringIntoView(one(".lit.chosen"), sheet);
}

function pick(chosen) {
  picked = chosen ? { by: chosen.by, from: chosen.from } : null;
  target = null;
  count.value = chosen?.patrols ?? "";
}

function inspect(square) {
  inspected = square;
  openPanel(`panel/place?at=${square}`);
}

function tap(square) {
  if (square && offerPlace(square)) return;
  const current = group();
  if (current?.routes[square]) {
    target = square;
    one("#journey-odds").replaceChildren();
    showOdds();
  } else {
    pick(current?.from === square ? null : groups().find(({ from }) => from === square));
  }
  if (square && (hasRoomForPanel() || (!picked && !current))) inspect(square);
  else closePanel();
  draw();
  if (target) bringIntoView(one(".lit.chosen"), sheet);
}
listen("board:tap", (point) => tap(squareAt(point)));

/** By a square's name rather than on the map. The focus moves once the list has closed. */
function choose(square) {
  tap(square);
  queueMicrotask(() => one("[data-key]", sheet)?.focus());
}
listPlaces(() => squares().map((square) => [square, square]), choose);

on("click", "[data-go]", (button) => {
  const chosen = group();
  if (!chosen || !target || !count.reportValidity()) return;
  const patrols = Number(count.value);
  const special = chosen.routes[target][button.dataset.go];
  if (button.dataset.go === "pledge") {
    openPanel(`panel/pledge?${new URLSearchParams({ by: chosen.by, from: chosen.from, target, patrols })}`);
    putDown();
    return;
  }
  const steps = pathTo(target, chosen).slice(1).map((to) => {
    const { by: order, after: from } = chosen.routes[to];
    return { order, from, to, patrols };
  });
  if (special?.with) steps.at(-1).with = special.with;
  const orders = special?.order ? [special.order] : steps;
  const signed = orders.map((order) => ({ ...order, by: chosen.by }));
  if (signed.length > 1) submit("plans", { orders: signed });
  else submit("orders", signed[0]);
  pick(null);
  closePanel();
  if (byKeyboard()) one("[data-open-list]").focus();
});

on("click", "[data-pick]", ({ dataset }) => {
  pick({ by: dataset.pick, from: dataset.from });
  if (!hasRoomForPanel()) closePanel();
  showTab("map");
  draw();
  if (byKeyboard()) openList();
});
on("click", "#journey-details", () => {
  const { from } = picked;
  pick(null);
  inspect(from);
  draw();
});
function putDown() {
  pick(null);
  draw();
}
on("click", "#journey-close", putDown);
listen("back", putDown);
count.addEventListener("input", showOdds);
count.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  one("[data-key]", sheet).click();
});
// The panel of a phone would cover the square that it speaks of.
listen("panel:shown", () => inspected && bringIntoView(one("rect.picked"), one(".panel-frame")));
listen("panel:closed", () => {
  inspected = null;
  draw();
});
listen("slots:after", (names) => {
  draw();
  if (names.includes("pieces")) showOdds();
});
