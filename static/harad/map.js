// The map of regions: its ground and yields are fetched apart, and a tap opens a panel that says what to light.
import { bringIntoView, restorePan } from "../js/board.js";
import { all, fetchText, listen, memory, on, one, svgElement } from "../js/dom.js";
import { listPlaces } from "../js/map_list.js";
import { setUpMoves, tap } from "../js/moves.js";
import { reloadPanelWith, closePanel, openPanel } from "../js/panels.js";
import { showTab } from "../js/tabs.js";
import { startsAiming, targets } from "../js/targets.js";

const board = one(".board");
const lights = one("#lights");
const hidden = new Set(memory.get("hidden-layers") ?? ["yields"]);

async function fetchLayer(name) {
  const holder = one(`#${name}`);
  const address = one("#sources").dataset[name];
  if (hidden.has(name) || holder.dataset.from === address) return;
  holder.dataset.from = address;
  const html = await fetchText(address);
  if (holder.dataset.from !== address) return;
  if (html) holder.innerHTML = html;
  else delete holder.dataset.from;
}

function showLayers() {
  board.dataset.hidden = [...hidden].join(" ");
  for (const button of all("[data-layer]")) button.setAttribute("aria-pressed", !hidden.has(button.dataset.layer));
  fetchLayer("ground");
  fetchLayer("yields");
}

on("click", "[data-layer]", ({ dataset: { layer } }) => {
  if (!hidden.delete(layer)) hidden.add(layer);
  memory.set("hidden-layers", [...hidden]);
  showLayers();
});
listen("slots:after", showLayers);
listen("live:connected", showLayers);
showLayers();

const tokenOf = (element) => element?.closest(".tokens .token");
const placeAt = ({ element }) => tokenOf(element)?.dataset.place ?? element?.closest("[data-at]")?.dataset.at;

function tapRegion(at, element) {
  if (!at) return closePanel();
  if (all(".lit", lights).some((lit) => lit.dataset.place === at)) return reloadPanelWith("to", at);
  const by = tokenOf(element)?.id.split(".")[1];
  openPanel(by ? `panel/troop?${new URLSearchParams({ by, from: at })}` : `panel/place?${new URLSearchParams({ at })}`);
}
setUpMoves({ placeAt, tap: tapRegion });
const places = () => all(".regions [data-at]").map(({ dataset }) => [dataset.at, dataset.name]);
const listedToken = () => all(".tokens .token").find((token) => token.getAttribute("aria-label") === one("[data-listed]:focus")?.textContent);
listPlaces(() => places().sort(([, one], [, other]) => one.localeCompare(other)), (at) => tap(at, listedToken()));

function lightTargets() {
  const shapes = targets().map(({ place, chosen, label }) => svgElement("use", {
    href: `#${one(`.regions [id][data-at="${CSS.escape(place)}"]`)?.id}`,
    class: chosen ? "lit chosen" : "lit", "data-place": place, "aria-label": label,
  }));
  const viewBox = one("svg.ground")?.getAttribute("viewBox");
  if (viewBox) lights.append(svgElement("svg", { class: "layer lights", viewBox, "aria-hidden": true }, ...shapes));
  if (!startsAiming()) return;
  showTab("map");
  if (viewBox) bringIntoView(shapes[0], one(".panel-frame"));
}

let pointedAt = null;
let comesFromList = false;
on("click", "[data-on-map]", () => { comesFromList = true; });
listen("panel:shown", () => {
  lights.innerHTML = one("#panel [data-lights]")?.innerHTML ?? "";
  if (targets().length) lightTargets();
  const marked = one(".chosen", lights) ?? one(".picked", lights);
  if (marked && comesFromList) showTab("map");
  // Only when it changes, so that a push never moves the map.
  if (marked && (comesFromList || marked.href.baseVal !== pointedAt)) bringIntoView(marked, one(".panel-frame"));
  // A destination taken from the list puts the focus on the order that goes there.
  if (marked?.matches(".chosen") && marked.href.baseVal !== pointedAt && one("[data-open-list]:focus")) one("#deeds button")?.focus();
  pointedAt = marked?.href.baseVal;
  comesFromList = false;
});
listen("panel:closed", () => {
  lights.replaceChildren();
  pointedAt = null;
  restorePan();
});

// Fetched once the page is up, and only by a seat that gives marches.
if (one("[data-gives-marches]")) document.addEventListener("live:connected", () => import("./offline_marches.js"), { once: true });
