// The editor's view of the map: what is under the pointer, and the marks drawn over it.
import { pointAt } from "../board.js";
import { all, svgElement, one } from "../dom.js";

const marks = one("svg.marks");
export const spotOf = ({ clientX, clientY }) => Object.values(pointAt(clientX, clientY)).map((at) => Math.round(at * 100) / 100);
export const under = ({ clientX, clientY }, selector) => document.elementFromPoint(clientX, clientY)?.closest(selector);
export const placeUnder = (event) => under(event, "[data-place]");
export const places = () => all(".overlay [data-place]");
export const gap = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** So many pixels of the screen, in the map's units. */
export const pixels = (count) => pointAt(count, 0).x - pointAt(0, 0).x;

/** A group of marks that its owner redraws at will. */
export function layer(name) {
  const group = marks.appendChild(svgElement("g", { class: name }));
  return (...children) => group.replaceChildren(...children);
}

export function alignLayers() {
  for (const svg of all("svg.overlay, svg.marks")) svg.setAttribute("viewBox", one("svg.ground").getAttribute("viewBox"));
}

export function highlight(keys) {
  const wanted = new Set(keys);
  for (const place of places()) place.classList.toggle("chosen", wanted.has(place.dataset.place));
}
