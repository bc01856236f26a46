// Moves the map to what is happening. It works on top of the pan and zoom of board.js, and leaves them as they are.
import { one, svgElement } from "../dom.js";

const CLOSEST = 2.3; // times the size of the map at rest
const MARGIN = 70; // around the spots, in the map's units
const board = one(".board");
const sheet = one(".sheet");

const ground = () => one("svg.ground", sheet);

/** Fits a box of the sheet, in its own pixels, into a rectangle of the page, with as little bare table as can be. */
function fit({ x, y, width, height }, room, closest) {
  const [rest, origin] = [new DOMMatrix(sheet.style.transform), board.getBoundingClientRect()];
  const scale = Math.min(closest * rest.a, room.width / width, room.height / height);
  const place = (length, size, point) =>
    size * scale <= length ? (length - size * scale) / 2 : Math.min(0, Math.max(length - size * scale, length / 2 - point * scale));
  const zoom = scale / rest.a;
  const left = room.x - origin.x + place(room.width, sheet.offsetWidth, x + width / 2) - zoom * rest.e;
  const top = room.y - origin.y + place(room.height, sheet.offsetHeight, y + height / 2) - zoom * rest.f;
  Object.assign(sheet.style, { translate: `${left}px ${top}px`, scale: zoom });
  one(".spots", sheet)?.style.setProperty("--scale", scale);
}

/** Shows the spots, or with none the whole map, in a rectangle of the page. */
export function lookAt(spots, room, closest = CLOSEST) {
  const box = ground()?.viewBox.baseVal;
  if (!box || !spots.length) return fit({ x: 0, y: 0, width: sheet.offsetWidth, height: sheet.offsetHeight }, room, closest);
  const unit = sheet.offsetWidth / box.width;
  const span = (values, start) => [Math.min(...values) - MARGIN - start, Math.max(...values) - Math.min(...values) + 2 * MARGIN];
  const [[x, width], [y, height]] = [span(spots.map((spot) => spot.x), box.x), span(spots.map((spot) => spot.y), box.y)];
  fit({ x: x * unit, y: y * unit, width: width * unit, height: height * unit }, room, closest);
}

/** Back to the whole map. While a battle's card lies over it, the battle, or once it is over the map, fits above. */
export function rest() {
  const [card, fray] = [one(".over-map.battle[open]"), one(".fray", sheet)];
  if (!card) return Object.assign(sheet.style, { translate: "", scale: "" });
  const [box, frame] = [fray?.getBBox(), board.getBoundingClientRect()];
  const above = new DOMRect(frame.x, frame.y, frame.width, Math.max(frame.height / 4, card.offsetTop));
  lookAt(box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [], above, 1.8);
}

/** Rings the spots. With `bond`, a line runs from the first to each of the others. */
export function markSpots(spots, bond = "") {
  one(".spots", sheet)?.remove();
  if (!spots.length || !ground()) return;
  const [first, ...others] = spots;
  const lines = bond ? others.map(({ x, y }) => svgElement("path", { class: bond, d: `M${first.x} ${first.y}L${x} ${y}` })) : [];
  const rings = spots.flatMap(({ x, y }) => ["ring", "ripple"].map((name) => svgElement("circle", { class: name, cx: x, cy: y, r: 54 })));
  const attributes = { class: "layer spots", viewBox: ground().getAttribute("viewBox"), "aria-hidden": true };
  sheet.append(svgElement("svg", attributes, ...lines, ...rings));
}
