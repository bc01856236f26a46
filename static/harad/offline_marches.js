// Composes a march while the phone is out of range, from the routes that the server listed beforehand.
import { all, fetchText, htmlElement, listen, on, one, svgElement } from "../js/dom.js";
import { doubleTap } from "../js/orders.js";
import { queued, send } from "../js/outbox.js";
import { closePanel, standInWith } from "../js/panels.js";
import { sentence, toast } from "../js/toasts.js";

const PAUSE = 4000;
const TOO_OLD = 3 * 60 * 1000;
const { faction } = document.body.dataset;
let kept = { troops: [], at: 0 };
let timer;

/** What the nation's own orders and the turn change. A rival's order seldom changes a route, and costs no request. */
const situation = () => [
  ...all(`.token[data-faction="${faction}"]`).map((token) => token.getAttribute("aria-label")),
  ...all(".arrows .way path, .arrows .arrow path").map((arrow) => arrow.getAttribute("d")),
  one("#slot-turn .headline")?.textContent,
].join();

async function fetchRoutes() {
  const asked = situation();
  if (asked === kept.situation && Date.now() - kept.at < TOO_OLD) return;
  const html = await fetchText("panel/offline_marches");
  if (html === null) return;
  kept = { troops: all("[data-from]", new DOMParser().parseFromString(html, "text/html")), situation: asked, at: Date.now() };
}

function fetchSoon() {
  // Spread out, since a new turn reaches every phone at once.
  timer ??= setTimeout(() => {
    timer = null;
    fetchRoutes();
  }, PAUSE * (1 + Math.random()));
}
for (const news of ["slots:after", "live:connected"]) listen(news, fetchSoon);
fetchRoutes();

const unsent = () => queued().map(({ body }) => body).filter(({ order }) => order === "march");
const shapeOf = (place) => one(`.regions [id][data-at="${CSS.escape(place)}"]`);
const placeNames = (march) => [march.from, ...(march.path ?? [])].map((place) => shapeOf(place)?.dataset.name).join(" → ");
const option = (value, text, chosen) => new Option(text, value, chosen);
const arrow = (d, classes) => svgElement(
  "g", { class: classes, style: "--faction: var(--accent)" }, svgElement("path", { class: "halo", d }), svgElement("path", { d }),
);

/** Repeats a blank element of the panel for each text. */
function repeat(blank, texts) {
  blank.replaceWith(...texts.map((text) => {
    const copy = blank.cloneNode(true);
    copy.append(" ", text);
    return copy;
  }));
}

/** The units that go: as many as were asked for, among those that no march in the outbox has taken. */
function chooseUnits(panel, query, waiting) {
  const units = {};
  for (const row of all("[data-unit]", panel)) {
    const [{ unit }, field] = [row.dataset, one("input", row)];
    field.max = Math.max(0, waiting.reduce((left, march) => (march.units ? left - (march.units[unit] ?? 0) : 0), Number(field.max)));
    const count = Math.max(0, Math.min(field.max, parseInt(query.get(field.dataset.query) ?? field.max, 10) || 0));
    field.defaultValue = count;
    const shown = one(`[data-shown="${unit}"] .amount`, panel);
    shown.lastChild.textContent = count;
    shown.setAttribute("aria-label", `${shown.title} ${count}`);
    if (count) units[unit] = count;
    else shown.remove();
  }
  return units;
}

function light(panel, from, routes, chosen) {
  const use = (place, attributes) => svgElement("use", { href: `#${shapeOf(place)?.id}`, ...attributes });
  const lit = (route) => use(route.to, {
    class: `${route.look} lit${route === chosen ? " chosen" : ""}`, "data-place": route.to, "aria-label": route.label,
  });
  const shapes = [...routes.filter((route) => route !== chosen), ...(chosen ? [chosen] : [])].map(lit);
  one(".lights", panel).append(...shapes, use(from, { class: "picked" }));
  one("#troop-to select", panel).append(...routes.map((route) => option(route.to, route.label, route === chosen)));
}

function deedButton([label, deed], rank, march) {
  const button = htmlElement("button", { textContent: label, className: rank ? "" : "primary" });
  button.dataset.march = JSON.stringify({ ...march, ...deed });
  return button;
}

/** The panel at this address, if it is that of a troop whose routes were kept. */
function troopPanel({ pathname, searchParams: query }) {
  const from = query.get("from");
  const troop = kept.troops.find(({ dataset }) => dataset.from === from);
  if (!troop || !pathname.endsWith("/panel/troop") || query.get("by") !== faction) return null;
  const panel = troop.firstElementChild.cloneNode(true);
  const waiting = unsent().filter((march) => march.from === from);
  const units = chooseUnits(panel, query, waiting);
  const going = Object.keys(units);
  // The smallest party comes first.
  const party = JSON.parse(one("[data-parties]", troop).textContent).find(({ kinds }) => going.every((unit) => kinds.includes(unit)));
  const routes = going.length ? party.routes : [];
  const route = routes.find(({ to }) => to === query.get("to"));
  const way = route?.ways.find(({ path }) => String(path) === query.get("way")) ?? route?.ways[0];

  light(panel, from, routes, route);
  repeat(one("[data-waiting]", panel), waiting.map(placeNames));
  repeat(one("[data-warning]", panel), way?.warnings ?? []);
  one("[data-hint]", panel).hidden = Boolean(way) || !routes.length;
  one("#troop-way", panel).hidden = !(route?.ways.length > 1);
  if (way) {
    one("[data-title]", panel).append(` → ${route.name}`);
    one(".lit-way", panel).append(arrow(way.line, "way"));
    one("#troop-way select", panel).append(...route.ways.map((each) => option(each.path, each.names, each === way)));
    const march = { order: "march", by: faction, from, path: way.path, units };
    one("#deeds", panel).append(...way.deeds.map((deed, rank) => deedButton(deed, rank, march)));
  }
  return panel.outerHTML;
}
standInWith(troopPanel);

/** The marches of the outbox show on the map, as those that wait for the ORGA do. */
function drawUnsent() {
  const lines = unsent().map(({ from, path }) => {
    const troop = kept.troops.find(({ dataset }) => dataset.from === from);
    const parties = troop ? JSON.parse(one("[data-parties]", troop).textContent) : [];
    return parties.flatMap(({ routes }) => routes).flatMap(({ ways }) => ways).find((way) => String(way.path) === String(path))?.line;
  }).filter(Boolean);
  one("#unsent")?.remove();
  if (!lines.length) return;
  const viewBox = one("svg.ground").getAttribute("viewBox");
  const arrows = lines.map((line) => arrow(line, "way waiting"));
  one(".sheet").append(svgElement("svg", { id: "unsent", class: "layer lit-way", viewBox, "aria-hidden": true }, ...arrows));
}
listen("outbox:answered", drawUnsent);

on("click", "button[data-march]", async ({ dataset }, event) => {
  if (doubleTap(event)) return;
  const march = JSON.parse(dataset.march);
  const answered = send("orders", march);
  closePanel();
  drawUnsent();
  const { ok, answer } = await answered;
  // It may come long after the tap, so it names the march.
  if (!ok) toast(`${placeNames(march)} · ${answer.message}`, { problem: true });
  else if (answer.status === "pending") toast(`${sentence("sent")} ${answer.sentence}`, { news: true });
});
