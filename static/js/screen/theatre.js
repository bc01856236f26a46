// Shows one act, a moment or a gazette, under the banner: the clock stays in sight.
import { one } from "../dom.js";
import { sound } from "../sound.js";
import { lookAt, markSpots, rest } from "./camera.js";

const WORDS_A_SECOND = 2; // aloud
const SMALLEST_TYPE = 0.7;
const theatre = one("#theatre");
let pageTurner;

export const readingSeconds = (element) => element.textContent.trim().split(/\s+/).length / WORDS_A_SECOND;

/** Type shrinks a little to fit. What is still too long moves up a page at a time. */
function fitText(text, seconds) {
  const overflows = () => text.scrollHeight > text.clientHeight + 4;
  for (let size = 0.95; size >= SMALLEST_TYPE && overflows(); size -= 0.05) text.style.setProperty("--fit", size);
  if (!overflows()) return;
  const step = text.clientHeight * 0.8;
  const pages = 1 + Math.ceil((text.scrollHeight - text.clientHeight) / step);
  pageTurner = setInterval(() => text.scrollBy(0, step), (seconds * 1000) / pages);
}

const spotsOf = (act) => JSON.parse(act.dataset.spots ?? "[]").map(([x, y]) => ({ x, y }));

export function aim() {
  const act = theatre.firstElementChild;
  if (!act) return rest();
  const opening = act.matches(".told, .new-turn") ? act : one(".window", act);
  lookAt(spotsOf(act), opening.getBoundingClientRect());
}

export function show(act, seconds) {
  clearInterval(pageTurner);
  act.style.setProperty("--seconds", `${seconds}s`);
  theatre.replaceChildren(act);
  document.body.classList.add("staging");
  fitText(one(".words", act), seconds);
  markSpots(spotsOf(act), act.dataset.bond);
  aim();
  if (act.dataset.sound) sound(act.dataset.sound);
}

export function clear() {
  clearInterval(pageTurner);
  theatre.replaceChildren();
  document.body.classList.remove("staging");
  markSpots([]);
  aim();
}
