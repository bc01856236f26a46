// The map as a list, for a screen reader or a keyboard. Choosing a line does what a tap on its place does.
import { all, listen, on, one } from "./dom.js";

const list = one("#map-list");
const opener = one("[data-open-list]");
let game = null;

/** `places()` gives every `[key, name]` of the map, and `tap(key)` is the game's answer to a tap. */
export function listPlaces(places, tap) {
  game = { places, tap };
  opener.hidden = false;
}

/** The key of the place that someone typed, by its key or its name and in any case. */
export function placeCalled(typed) {
  const alike = (text) => text.localeCompare(typed, undefined, { sensitivity: "base" }) === 0;
  const places = game?.places() ?? [];
  return (places.find(([key]) => key === typed) ?? places.find((names) => names.some(alike)))?.[0] ?? typed;
}

function lines(selector) {
  const marks = all(`.sheet ${selector}[data-place][aria-label]`);
  const own = marks.filter((mark) => "own" in mark.dataset);
  return [...new Set([...own, ...marks])].map((mark) => {
    const button = Object.assign(document.createElement("button"), { textContent: mark.getAttribute("aria-label") });
    button.dataset.listed = mark.dataset.place;
    return button;
  });
}

function fill() {
  if (!list || list.hidden) return;
  const focused = document.activeElement.textContent;
  for (const part of all("[data-lines]", list)) {
    one("div", part).replaceChildren(...lines(part.dataset.lines));
    part.hidden = !one("button", part);
  }
  all("[data-listed]", list).find((button) => button.textContent === focused)?.focus();
}

function show(shown) {
  list.hidden = !shown;
  opener.setAttribute("aria-expanded", shown);
  if (!shown) return opener.focus();
  one("select", list).replaceChildren(...game.places().map(([key, name]) => new Option(name, key)));
  fill();
  (one("[data-listed]", list) ?? one("select", list)).focus();
}

export const openList = () => show(true);

/** The list stays while the choice lights places up, and otherwise gives way to what the choice opened. */
function choose(place) {
  const wasLit = one(`.sheet .lit[data-place="${CSS.escape(place)}"]`);
  game.tap(place);
  show(!wasLit && Boolean(one(".sheet .lit[data-place]")));
}

opener?.addEventListener("click", () => show(list.hidden));
list?.addEventListener("keydown", (event) => event.key === "Escape" && show(false));
on("click", "[data-close-list]", () => show(false));
on("click", "[data-listed]", (button) => choose(button.dataset.listed));
on("submit", "#map-list form", (form, event) => {
  event.preventDefault();
  choose(one("select", form).value);
});
listen("slots:after", () => queueMicrotask(fill));
