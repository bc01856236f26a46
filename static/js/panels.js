// The panel: details and forms, fetched when they are asked for.
import { all, usingKeyboard, emit, listen, morph, on, one } from "./dom.js";
import { sentence, toast } from "./toasts.js";

const panel = one("#panel");
const frame = panel.parentElement;
let address = null;
let placeField = null;
let opener = null; // had the focus, and gets it back on closing

let standIn = () => null;
const isOutOfRange = () => document.body.dataset.connection === "lost";

/** `given(url)` returns the panel at that address if the page can make it alone, for when the server is out of reach. */
export function standInWith(given) {
  standIn = given;
}

// A request that a later tap replaced is rejected; real failures are reported by the events below.
export const openPanel = (path) => htmx.ajax("GET", path, { target: panel, source: panel }).catch(() => {});

export function closePanel() {
  htmx.trigger(panel, "htmx:abort");
  frame.hidden = true;
  panel.replaceChildren();
  opener?.focus();
  address = placeField = opener = null;
  emit("panel:closed");
}

async function refresh() {
  const asked = address;
  if (!asked || !one("[data-live]", panel)) return;
  const response = isOutOfRange() && standIn(new URL(asked)) ? null : await fetch(asked).catch(() => null);
  const html = response ? await response.text() : standIn(new URL(asked));
  if (asked !== address) return;
  if (!response && !html) return void (one("[inert]", panel) && toast(sentence("offline"), { problem: true }));
  if (response?.status === 404) closePanel();
  if (response && !response.ok) return;
  for (const field of all("[data-query]", panel)) field.edited = field.matches("input:focus");
  morph(panel, html);
  emit("panel:shown");
}

/** Asks for the open panel again with one part of its query changed, and keeps the user's place in it. */
export function reloadPanelWith(name, value) {
  if (!address) return;
  const url = new URL(address);
  url.searchParams.set(name, value);
  address = url.href;
  // Until the answer comes, these would give the order that was asked for before.
  for (const button of all("[data-post]:not(form)", panel)) button.setAttribute("inert", "");
  refresh();
}
on("input", "#panel [data-query]", (field) => reloadPanelWith(field.dataset.query, field.value));
on("click", "#panel [data-ask]", (button) => reloadPanelWith(button.dataset.ask, button.value));

function opened(url) {
  address = url;
  placeField = null;
  frame.hidden = false;
  panel.scrollTop = 0;
  // A choice that is being made over the map keeps the focus, and so do dice that are being typed.
  if (usingKeyboard() && !document.activeElement.closest(".over-map, #dice:not(:placeholder-shown)")) {
    opener ??= document.activeElement;
    panel.focus();
  }
  const field = one("[data-once]", panel) && one("input:not([type=checkbox], [data-query], [data-place-field]:optional), textarea", panel);
  // A phone's keyboard would hide the amounts among which the player has yet to choose.
  if (field?.type !== "number" || matchMedia("(hover: hover)").matches) field?.focus();
  emit("panel:shown");
}

function openStandIn(path) {
  const url = new URL(path, location.href);
  const html = standIn(url);
  if (!html) return false;
  htmx.trigger(panel, "htmx:abort");
  panel.innerHTML = html;
  opened(url.href);
  return true;
}

listen("htmx:afterSwap", ({ target, xhr }) => target === panel && opened(xhr.responseURL));
// Out of range, a request may hang for a minute before it fails.
listen("htmx:confirm", ({ path }, event) => isOutOfRange() && openStandIn(path) && event.preventDefault());
// A push may turn a button that opened a panel into another one, and htmx still listens to it.
listen("htmx:confirm", ({ elt }, event) => elt.matches("button:not([hx-get])") && event.preventDefault());
listen("htmx:sendError", ({ pathInfo }) => openStandIn(pathInfo.requestPath) || toast(sentence("offline"), { problem: true }));
listen("htmx:responseError", ({ xhr }) => toast(JSON.parse(xhr.responseText).message, { problem: true }));
listen("slots:after", refresh);
listen("view:changed", refresh);
listen("form:sent", refresh);
listen("live:connected", refresh);
on("click", "[data-close-panel]", closePanel);

// While a form asks for a place, a tap on the map answers it.
on("focusin", "#panel :is(input, select, textarea)", (field) => {
  if ("placeField" in field.dataset || !placeField?.isConnected) placeField = "placeField" in field.dataset ? field : null;
});
export function fillPlaceField(place) {
  const field = placeField?.isConnected ? placeField : one("[data-once] [data-place-field]", panel);
  if (!field || !field.offsetParent) return false;
  field.value = place;
  field.edited = true;
  placeField = null;
  return true;
}

// Another page can send the user here with a panel to open.
if (/^#panel\/\w+(\?.*)?$/.test(location.hash)) {
  openPanel(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}
