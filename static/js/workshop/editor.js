// The map editor. A tool is a form, and a gesture on the map completes it into an edit. The server does the geometry.
import { all, svgElement, listen, morph, on, one } from "../dom.js";
import { read } from "../forms.js";
import { toast } from "../toasts.js";
import { alignLayers, highlight, layer, placeUnder, places } from "./canvas.js";
import { GESTURES } from "./gestures.js";
import { edit } from "./pages.js";
import { pins } from "./pins.js";
import { saveChanged } from "./saving.js";

// Past this many characters, replacing the map is much quicker than comparing it.
const LARGE_SHEET = 400_000;
const board = one(".board");
const inspector = one("#inspector");
const showTracing = layer("tracing");
const gestures = new Map();
let tool, dragging, spaceHeld;

function inspect(make, form) {
  let wanted;
  const load = () => htmx.ajax("GET", `place?${new URLSearchParams({ at: wanted })}`, { target: inspector, source: inspector });
  async function open(at) {
    const before = wanted;
    wanted = at;
    if (await saveChanged(edit)) load();
    else wanted = before;
  }
  listen("htmx:afterSwap", () => {
    wanted = one("[data-inspected]", inspector).dataset.inspected;
    highlight([wanted]);
    inspector.scrollIntoView({ block: "start" });
  });
  listen("edit:made", () => {
    if (form.offsetParent && places().some((place) => place.dataset.place === wanted)) load();
    else inspector.replaceChildren();
  });
  return {
    tap: (event) => placeUnder(event) && open(placeUnder(event).dataset.place),
    submit: () => open(form.at.value),
    leave: () => saveChanged(edit),
  };
}

function choose(name) {
  const panel = one(`[data-options="${CSS.escape(name)}"]`);
  if (!panel) return false;
  tool?.leave?.();
  for (const each of all("[data-options]")) each.hidden = each !== panel;
  for (const button of all("button[data-tool]")) button.setAttribute("aria-pressed", button.dataset.tool === name);
  const form = one("form", panel);
  const make = async (more) => {
    const made = await edit("edits", { ...(await read(form)), ...more });
    if (made && form.elements.name) form.elements.name.value = "";
    if (!made) highlight([]);
    return made;
  };
  if (!gestures.has(name)) gestures.set(name, { make, ...{ ...GESTURES, inspect, pins }[form.dataset.gesture]?.(make, form) });
  tool = gestures.get(name);
  board.dataset.gesture = form.dataset.gesture;
  board.dataset.tool = name;
  highlight([]);
  return true;
}

on("click", "button[data-tool]", ({ dataset }) => {
  choose(dataset.tool);
  history.replaceState(null, "", `#${dataset.tool}`);
});
on("submit", "form[data-gesture]", (form, event) => {
  event.preventDefault();
  if (tool.submit) tool.submit();
  else if (event.submitter?.matches("[data-everywhere]")) tool.make({ places: places().map((place) => place.dataset.place) });
  else if (form.places) tool.make({ places: form.places.value.toUpperCase().match(/\w+/g) }).then((made) => made && (form.places.value = ""));
  else if (form.dataset.gesture === "none") tool.make({});
});

// In the capture phase, before the board would start to pan.
board.parentElement.addEventListener("pointerdown", (event) => {
  if (!event.target.closest(".board") || event.button || spaceHeld) return;
  if (!dragging && !tool.begin?.(event)) return;
  event.stopPropagation();
  dragging ??= { id: event.pointerId, tool };
  board.setPointerCapture(event.pointerId);
}, { capture: true });
board.addEventListener("pointermove", (event) => {
  if (dragging?.id === event.pointerId) dragging.tool.move(event);
  else if (!event.buttons) tool.hover?.(event);
});
for (const type of ["pointerup", "pointercancel"]) {
  board.addEventListener(type, (event) => {
    if (dragging?.id !== event.pointerId) return;
    dragging.tool.end(event);
    dragging = null;
  });
}
// The board tells a tap from a drag, and the click that caused it says where it was.
let clicked;
board.parentElement.addEventListener("click", (event) => { clicked = event; }, { capture: true });
listen("board:tap", () => tool.tap?.(clicked));

listen("edit:made", ({ sheet, steps, remarks, done }) => {
  if (sheet.length > LARGE_SHEET) one("#drawn").innerHTML = sheet;
  else morph(one("#drawn"), sheet);
  morph(one("#steps"), steps);
  alignLayers();
  if (done) toast(done, { news: true });
  if (remarks.length) toast(remarks.join(" "), { problem: true });
});
one("#steps").addEventListener("click", (event) => {
  if (event.target.closest('[data-edit="undo"]') && tool.undo?.()) event.stopPropagation();
});
listen("edit:undo", (_, event) => tool.undo?.() && event.preventDefault());

addEventListener("keydown", (event) => {
  if (event.code === "Space" && !event.target.matches("input, textarea, select, summary") && board.matches(":hover")) {
    event.preventDefault();
    spaceHeld = true;
  }
});
addEventListener("keyup", (event) => {
  if (spaceHeld && event.code === "Space") event.preventDefault();
  spaceHeld &&= event.code !== "Space";
});

on("change", "#tracing", ({ files: [file] }) => {
  const { x, y, width, height } = one(".overlay .places").getBBox();
  showTracing(svgElement("image", { href: URL.createObjectURL(file), x, y, width, height, preserveAspectRatio: "none" }));
});

alignLayers();
const shown = new URLSearchParams(location.search).get("show");
if (!choose(location.hash.slice(1))) choose(shown ? "pointer" : one(".tools").dataset.first);
highlight(shown?.split(",") ?? []);
