// Moves on the JIS's squares. The routes and their costs come from the server.
import { bringIntoView, restorePan } from "../js/board.js";
import { all, emit, fetchText, fromTemplate, listen, morph, on, one, svgElement, usingKeyboard } from "../js/dom.js";
import { listPlaces, openList } from "../js/map_list.js";
import { cancel, confirmMove, draw, inspect, move, reveal, setUpMoves, tap } from "../js/moves.js";
import { closePanel, openPanel } from "../js/panels.js";
import { showTab } from "../js/tabs.js";
import { startsAiming, targets } from "../js/targets.js";
import { waitForRoutes } from "./early_taps.js";
import "./rulers.js";
import { sentence, toast } from "../js/toasts.js";
import { cell, corner, squareAt, squares } from "./squares.js";

const form = one("#journey");
const count = one("#journey-patrols");
const confirmButton = () => one("[data-key]", form);
const hasRoomForPanel = () => one(".console") && !one('.tabs [data-tab="map"]').offsetParent;

const groups = () => JSON.parse(one("#moves").textContent);
const isPicked = (each) => move.picked && each?.by === move.picked.by && each.from === move.picked.from;
// Only whoever is up is sent its routes. Any other group's are fetched when it is picked.
let fetched = null;
let fetching = null;

function group() {
  const listed = groups().find(isPicked);
  return listed && { routes: {}, hint: "…", ...(isPicked(fetched) && fetched), ...listed };
}

function fetchRoutes() {
  const listed = groups().find(isPicked);
  if (!listed || listed.routes) return void (fetched = fetching = null);
  const request = fetch(`panel/routes?${new URLSearchParams(move.picked)}`)
    .then((response) => (response.ok ? response.text() : "null"))
    .then((text) => JSON.parse(new DOMParser().parseFromString(text, "text/html").body.textContent))
    .catch(() => toast(sentence("offline"), { problem: true }))
    .then((answer) => {
      if (fetching !== request) return;
      fetching = null;
      if (answer !== undefined) fetched = answer;
      draw();
      emit("map:lit");
    });
  fetching = request;
}

function pathTo(square, { routes }) {
  return routes[square]?.after ? [...pathTo(routes[square].after, { routes }), square] : [square];
}

function box(square, attributes = {}) {
  const { x, y } = corner(square);
  return svgElement("rect", { x: x + 2, y: y + 2, width: cell() - 4, height: cell() - 4, rx: 7, ...attributes });
}

function lit(square, route, isChosen = square === move.target) {
  const { x, y } = corner(square);
  const classes = ["lit", route.hostile && "hostile", isChosen && "chosen"].filter(Boolean).join(" ");
  const isBare = !one(`.token[data-place="${square}"]`);
  const labels = isChosen && isBare && route.cost ? [svgElement("text", { x: x + cell() / 2, y: y + 17, class: "cost" }, route.cost)] : [];
  const spoken = [square, route.cost, route.told].filter(Boolean).join(" · ");
  return svgElement("g", { class: classes, "data-place": square, "aria-label": spoken }, box(square), ...labels);
}

function marks() {
  if (targets().length) return targets().map(({ place, chosen }) => lit(place, {}, chosen));
  const chosen = group();
  if (!chosen) move.picked = null;
  if (!chosen?.routes[move.target]) move.target = null;
  const shapes = Object.entries(chosen?.routes ?? {}).map(([square, route]) => lit(square, route));
  if (move.target) {
    const centres = pathTo(move.target, chosen).map(corner).map(({ x, y }) => `${x + cell() / 2},${y + cell() / 2}`);
    shapes.push(svgElement("polyline", { class: "trail", points: centres.join(" ") }));
  }
  return chosen || move.inspected ? [...shapes, box(chosen?.from ?? move.inspected, { class: "picked" })] : shapes;
}

/** A port is often too far to be on the screen, so each that a boat reaches has a button too. */
function ports({ routes }) {
  return Object.entries(routes).filter(([, route]) => route.by === "sail").map(([square, route]) => {
    const button = fromTemplate("#journey-port");
    button.append([square, route.cost].filter(Boolean).join(" · "));
    button.onclick = () => choose(square);
    return button;
  });
}

function fillForm() {
  const chosen = group();
  form.hidden = !chosen;
  confirmButton()?.removeAttribute("data-key");
  if (!chosen) return move.inspected || restorePan();
  const route = chosen.routes[move.target];
  one("h2", form).textContent = route ? `${chosen.from} → ${move.target}` : chosen.label;
  one("#journey-cost").textContent = route?.cost ?? "";
  one("#journey-hint").textContent = route ? "" : chosen.hint;
  one("#journey-ports").replaceChildren(...(route ? [] : ports(chosen)));
  one("#journey-choice").hidden = one("#journey-count").hidden = !route;
  one("#journey-details").hidden = Boolean(route) || Boolean(hasRoomForPanel());
  count.max = chosen.patrols;
  count.value = Math.min(count.value || chosen.patrols, chosen.patrols);
  if (!route) return;
  const journey = route.hostile ? "attack" : route.by;
  for (const button of all("[data-go]", form)) {
    const way = button.dataset.go;
    button.hidden = way === journey ? !route.by : !route[way];
    one("small", button)?.replaceChildren(route[way]?.label ?? "");
  }
  all("[data-go]:not([hidden])", form).at(-1).dataset.key = "enter";
}

async function showOdds() {
  const chosen = group();
  const place = one("#journey-odds");
  if (!chosen || !move.target || !count.validity.valid) return;
  const query = new URLSearchParams({ by: chosen.by, path: pathTo(move.target, chosen), patrols: count.value });
  place.dataset.asked = query;
  const html = (await fetchText(`panel/odds?${query}`)) ?? "";
  if (place.dataset.asked !== String(query) || !move.target) return;
  morph(place, html);
  reveal(move.target);
}

function pick(chosen) {
  Object.assign(move, { picked: chosen ? { by: chosen.by, from: chosen.from } : null, target: null });
  count.value = chosen?.patrols ?? "";
  fetched = null;
  fetchRoutes();
}

function tapSquare(square) {
  // A quick second tap waits for the routes that say what it means.
  if (waitForRoutes(() => tap(square))) return;
  if (fetching && !fetched) return void fetching.then(() => tap(square));
  const current = group();
  if (current?.routes[square]) {
    move.target = square;
    one("#journey-odds").replaceChildren();
    showOdds();
  } else pick(current?.from === square ? null : groups().find(({ from }) => from === square));
  if (square && (hasRoomForPanel() || (!move.picked && !current))) inspect(square);
  else closePanel();
}

setUpMoves({
  placeAt: squareAt, tap: tapSquare, marks, elementAt: () => one(".lit.chosen"), clear: pick,
  form, cover: form, fillForm, confirmButton, closeButton: one("#journey-close"), detailsPanel: "panel/place?at=",
});

/** By a square's name rather than on the map. The focus moves once the list has closed. */
function choose(square) {
  tap(square);
  queueMicrotask(() => confirmButton()?.focus());
}
listPlaces(() => squares().map((square) => [square, square]), choose, (wasLit) => !wasLit && Boolean(fetching || one(".sheet .lit")));

on("click", "[data-go]", (button) => {
  const [chosen, { target }] = [group(), move];
  if (!chosen || !target || !count.reportValidity()) return;
  const patrols = Number(count.value);
  const special = chosen.routes[target][button.dataset.go];
  if (button.dataset.go === "pledge") {
    openPanel(`panel/pledge?${new URLSearchParams({ by: chosen.by, from: chosen.from, target, patrols })}`);
    return cancel();
  }
  const steps = pathTo(target, chosen).slice(1).map((to) => {
    const { by: order, after: from } = chosen.routes[to];
    return { order, from, to, patrols };
  });
  if (special?.with) steps.at(-1).with = special.with;
  const orders = special?.order ? [special.order] : steps;
  confirmMove(orders.map((order) => ({ ...order, by: chosen.by })));
});

on("click", "[data-pick]", ({ dataset }) => {
  pick({ by: dataset.pick, from: dataset.from });
  if (!hasRoomForPanel()) closePanel();
  showTab("map");
  draw();
  if (usingKeyboard()) openList();
});
on("click", "#journey-details", () => {
  inspect(move.picked.from);
  cancel();
});
count.addEventListener("input", showOdds);
form.addEventListener("toggle", () => move.target && reveal(move.target), true);
count.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  confirmButton().click();
});
// On a phone the panel would cover the square that it describes.
listen("panel:shown", () => move.inspected && one("rect.picked") && bringIntoView(one("rect.picked"), one(".panel-frame")));
let aimedAt;
listen("panel:shown", () => {
  const starts = startsAiming();
  if (starts) {
    pick();
    showTab("map");
  }
  draw();
  // Only when it changes, so that a push never moves the map.
  const chosen = targets().find((target) => target.chosen)?.place;
  if (starts && targets().length) bringIntoView(all(".sheet .lit")[targets().length >> 1], one(".panel-frame"));
  else if (chosen && chosen !== aimedAt) reveal(chosen, one(".panel-frame"));
  aimedAt = chosen;
});
listen("slots:after", draw);
for (const news of ["slots:after", "view:changed"]) listen(news, showOdds);
for (const news of ["slots:after", "view:changed", "live:connected"]) listen(news, fetchRoutes);
