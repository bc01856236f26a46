// Pan, pinch and tap on any map. A tap is emitted as `board:tap`, with its point in the map's own units.
import { all, emit, listen, on, one } from "./dom.js";

const TAP_TOLERANCE = 9;
const MAX_SCALE = 3;
const FAR_SCALE = 0.66; // below this scale a style sheet may enlarge the tokens
const board = one(".board");
const sheet = one(".sheet", board);
const view = { x: 0, y: 0, scale: 1 };
const pointers = new Map();
let travelled = 0;
let userMoved = false;
let autoPanY = 0;

const fitScale = () => Math.min(board.clientWidth / sheet.offsetWidth, board.clientHeight / sheet.offsetHeight) * 0.985;

function draw() {
  // Much of the frame may lie past the map's edge, so that any place can be moved out from under a panel.
  const within = (offset, frame, size) => Math.min(frame / 2, Math.max(frame / 4 - size * view.scale, offset));
  view.x = within(view.x, board.clientWidth, sheet.offsetWidth);
  view.y = within(view.y, board.clientHeight, sheet.offsetHeight);
  board.classList.toggle("far", view.scale < FAR_SCALE);
  sheet.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale})`;
  emit("board:moved");
}

function zoom(factor, x = board.clientWidth / 2, y = board.clientHeight / 2) {
  const scale = Math.min(Math.max(MAX_SCALE, fitScale()), Math.max(fitScale(), view.scale * factor));
  view.x = x - ((x - view.x) * scale) / view.scale;
  view.y = y - ((y - view.y) * scale) / view.scale;
  view.scale = scale;
  autoPanY = 0;
  userMoved = true;
  draw();
}

/** The whole map; or, where that would be too small for a thumb, the part around `data-focus`. */
function frame(whole) {
  if (!board.clientWidth) return;
  const focus = !whole && one(`[data-focus=""], [data-focus="${document.body.dataset.faction}"]`, sheet);
  view.scale = Math.max(fitScale(), focus ? Number(board.dataset.comfortable) : 0);
  autoPanY = 0;
  const centre = focus ? centreOf(focus) : { x: 0, y: 0 };
  const place = (room, size, point) =>
    size <= room ? (room - size) / 2 : Math.min(0, Math.max(room - size, room / 2 - point * view.scale));
  view.x = place(board.clientWidth, sheet.offsetWidth * view.scale, centre.x);
  view.y = place(board.clientHeight, sheet.offsetHeight * view.scale, centre.y);
  draw();
}

function centreOf(element) {
  const [box, whole] = [element.getBoundingClientRect(), sheet.getBoundingClientRect()];
  const scale = whole.width / sheet.offsetWidth;
  return { x: (box.x + box.width / 2 - whole.x) / scale, y: (box.y + box.height / 2 - whole.y) / scale };
}

/** A point of the screen, in the map's own units. */
export function pointAt(clientX, clientY) {
  const [ground, box] = [one("svg.ground", sheet).viewBox.baseVal, sheet.getBoundingClientRect()];
  return {
    x: ground.x + ((clientX - box.x) / box.width) * ground.width,
    y: ground.y + ((clientY - box.y) / box.height) * ground.height,
  };
}

/** Slides the map just enough for an element to be on the board and above `cover`, if it is not. */
export function bringIntoView(element, cover) {
  const [box, frame] = [element.getBoundingClientRect(), board.getBoundingClientRect()];
  const limit = cover.getBoundingClientRect();
  const floor = limit.left < frame.right - 2 ? Math.min(frame.bottom, limit.top) : frame.bottom;
  const shift = (low, high, first, last) => Math.max(0, first - low) - Math.max(0, Math.min(high - last, low - first));
  const [x, y] = [shift(box.left, box.right, frame.left, frame.right), shift(box.top, box.bottom, frame.top, floor)];
  if (!board.clientWidth || !(x || y)) return;
  view.x += x;
  view.y += y;
  autoPanY += y;
  userMoved = true;
  draw();
}

/** Undoes the upward slide of `bringIntoView`, unless the user has moved the map since. */
export function restorePan() {
  if (autoPanY >= 0) return;
  view.y -= autoPanY;
  autoPanY = 0;
  draw();
}

function pinchState() {
  const points = [...pointers.values()];
  const { left, top } = board.getBoundingClientRect();
  const [first, second = first] = points;
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2 - left, y: (first.y + second.y) / 2 - top, spread };
}

board.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  travelled = pointers.size ? Infinity : 0;
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  board.setPointerCapture(event.pointerId);
});
board.addEventListener("pointermove", (event) => {
  if (!pointers.has(event.pointerId)) return;
  const before = pinchState();
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  const after = pinchState();
  travelled += Math.hypot(after.x - before.x, after.y - before.y);
  if (travelled < TAP_TOLERANCE) return;
  board.classList.add("moving");
  view.x += after.x - before.x;
  view.y += after.y - before.y;
  zoom(before.spread && after.spread ? after.spread / before.spread : 1, after.x, after.y);
});
for (const type of ["pointerup", "pointercancel"]) {
  board.addEventListener(type, (event) => {
    pointers.delete(event.pointerId);
    if (!pointers.size) board.classList.remove("moving");
  });
}
// On the click and not on the release, or the click would land on whatever the tap has just opened.
board.addEventListener("click", ({ clientX, clientY }) => {
  if (travelled >= TAP_TOLERANCE) return;
  emit("board:tap", { ...pointAt(clientX, clientY), element: document.elementFromPoint(clientX, clientY) });
});
board.addEventListener("wheel", (event) => {
  event.preventDefault();
  const { left, top } = board.getBoundingClientRect();
  zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), event.clientX - left, event.clientY - top);
}, { passive: false });
on("click", "[data-zoom]", ({ dataset }) => {
  userMoved = true;
  if (dataset.zoom === "fit") frame(true);
  else zoom(Number(dataset.zoom));
});
const resized = new ResizeObserver(() => (userMoved ? board.clientWidth && draw() : frame(false)));
resized.observe(board);
resized.observe(sheet);

// A token that arrives slides from the place that its faction's pieces have left.
const tokenPositions = () =>
  new Map(all("[data-piece]", sheet).map((token) => [token.id, { token, ...token.dataset, centre: centreOf(token) }]));
let previous = new Map();
listen("slots:before", () => { previous = tokenPositions(); });
listen("slots:after", () => {
  if (!board.clientWidth || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const now = tokenPositions();
  const gained = (id, from, to) => Number(to.get(id)?.count ?? 0) - Number(from.get(id)?.count ?? 0);
  for (const [id, { token, piece, centre }] of now) {
    if (gained(id, previous, now) <= 0) continue;
    const origin = [...previous].find(([other, old]) => old.piece === piece && gained(other, previous, now) < 0)?.[1];
    const start = origin ? { translate: `${origin.centre.x - centre.x}px ${origin.centre.y - centre.y}px` } : { opacity: 0 };
    token.animate([{ ...start, offset: 0 }], { duration: 550, easing: "ease-in-out" });
  }
});
