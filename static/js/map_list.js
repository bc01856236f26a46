// The map as a list, for a screen reader or a keyboard. Choosing a line does what a tap on its place does.
import { all, emit, htmlElement, listen, on, one } from "./dom.js";

const list = one("#map-list");
const opener = one("[data-open-list]");
const TYPEAHEAD_PAUSE = 1000;
let game = null;
let typeahead = { letters: "", at: 0 };

const sameText = (text, other) => text.localeCompare(other, undefined, { sensitivity: "base" }) === 0;
const litNewPlaces = (wasLit) => !wasLit && Boolean(one(".sheet .lit[data-place]"));

/**
 * `places()` gives every `[key, name]` of the map, and `tap(key)` is the game's answer to a tap.
 * After a choice the list stays if `staysOpen`: by default, when that choice lit places up.
 */
export function listPlaces(places, tap, staysOpen = litNewPlaces) {
  game = { places, tap, staysOpen };
  opener.hidden = false;
}

/** The key of the place that someone typed, by its key or its name and in any case. */
export function findPlace(typed) {
  const places = game?.places() ?? [];
  return (places.find(([key]) => key === typed) ?? places.find((names) => names.some((name) => sameText(name, typed))))?.[0] ?? typed;
}

function lines(selector) {
  const marks = all(`.sheet ${selector}[data-place][aria-label]`);
  const mover = document.body.dataset.faction || one("[data-mover]")?.dataset.mover;
  const own = marks.filter((mark) => mover && mark.dataset.faction === mover);
  return [...new Set([...own, ...marks])].map((mark) => {
    const button = htmlElement("button", { textContent: mark.getAttribute("aria-label") });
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
  if (!shown) {
    opener.focus();
    return emit("list:closed");
  }
  one("select", list).replaceChildren(...game.places().map(([key, name]) => new Option(name, key)));
  fill();
  (one("[data-listed]", list) ?? one("select", list)).focus();
}

export const openList = () => show(true);

function choose(place) {
  const wasLit = one(`.sheet .lit[data-place="${CSS.escape(place)}"]`);
  typeahead.letters = "";
  game.tap(place);
  show(game.staysOpen(wasLit));
  one(`[data-lines=".lit"] [data-listed="${CSS.escape(place)}"]`, list)?.focus();
}

/** The arrows go from line to line, and letters to the first line that begins with them. */
function lineFor({ key, target, timeStamp }) {
  const buttons = all("[data-listed]", list);
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step) return buttons.at((buttons.indexOf(target) + step) % buttons.length);
  typeahead = { letters: (timeStamp - typeahead.at < TYPEAHEAD_PAUSE ? typeahead.letters : "") + key, at: timeStamp };
  return buttons.find(({ textContent }) => sameText(textContent.slice(0, typeahead.letters.length), typeahead.letters));
}

opener?.addEventListener("click", () => show(list.hidden));
list?.addEventListener("keydown", (event) => {
  // Here a letter names a place and approves nothing, and Escape keeps what was chosen.
  event.stopPropagation();
  if (event.key === "Escape") return show(false);
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified || event.target.matches("select") || !/^(\S|ArrowDown|ArrowUp)$/u.test(event.key)) return;
  event.preventDefault();
  lineFor(event)?.focus();
});
on("click", "[data-close-list]", () => show(false));
on("click", "[data-listed]", (button) => choose(button.dataset.listed));
on("submit", "#map-list form", (form, event) => {
  event.preventDefault();
  choose(one("select", form).value);
});
listen("map:lit", fill);
listen("slots:after", () => queueMicrotask(fill));
