// Pan, pinch and tap on any map. A tap is emitted as `board:tap`, with its point in the map's own units.
import { all, emit, listen, on, one } from "./dom.js";

const TAP_TOLERANCE = 9;
const MAX_SCALE = 3;
const FAR_SCALE = 0.66; // below this scale a style sheet may enlarge the tokens
const PIECE_MARGIN = 90; // in the map's units, for the pieces at both edges to show whole
const board = one(".board");
const sheet = one(".sheet", board);
const view = { x: 0, y: 0, scale: 1 };
const pointers = new Map();
let travelled = 0;
let userMoved = false;
let autoPanY = 0;
let framedOn = null; // the point of the map that was centred for this seat
let size = null;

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

const boardSize = () => ({ width: board.clientWidth, height: board.clientHeight, map: sheet.offsetWidth });
const fillScale = () => Math.max(board.clientWidth / sheet.offsetWidth, board.clientHeight / sheet.offsetHeight);

/** The middle of as many of the seat's pieces as the board can show together. `data-focus` marks those that count most. */
function ownCentre(scale) {
  const own = `="${document.body.dataset.faction}"]`;
  const pieces = all(`[data-focus=""], [data-focus${own}, .token[data-faction${own}`, sheet)
    .filter((piece) => piece.getClientRects().length)
    .map((piece) => ({ ...centreOf(piece), weight: "focus" in piece.dataset ? 3 : 1 }));
  const [width, height] = [board.clientWidth, board.clientHeight].map((room) => room / scale - PIECE_MARGIN);
  const span = (group, axis) => [Math.min, Math.max].map((end) => end(...group.map((piece) => piece[axis])));
  const fits = (group) => [["x", width], ["y", height]].every(([axis, room]) => span(group, axis).reduce((low, high) => high - low) <= room);
  const weight = (group) => group.reduce((sum, piece) => sum + piece.weight, 0);
  const groups = pieces.map((first) => {
    const distance = ({ x, y }) => Math.hypot(x - first.x, y - first.y);
    const others = pieces.filter((piece) => piece !== first).sort((one, other) => distance(one) - distance(other));
    return others.reduce((group, piece) => (fits([...group, piece]) ? [...group, piece] : group), [first]);
  });
  const [best] = groups.sort((one, other) => weight(other) - weight(one));
  const middle = (axis) => span(best, axis).reduce((low, high) => (low + high) / 2);
  return best && { x: middle("x"), y: middle("y") };
}

/** Centres a point of the map as nearly as leaves no empty band. */
function centreOn({ x, y }) {
  const place = (room, length, point) =>
    length <= room ? (room - length) / 2 : Math.min(0, Math.max(room - length, room / 2 - point * view.scale));
  view.x = place(board.clientWidth, sheet.offsetWidth * view.scale, x);
  view.y = place(board.clientHeight, sheet.offsetHeight * view.scale, y);
  autoPanY = 0;
  draw();
}

/** The whole map; or, where that would be too small for a thumb, the seat's own pieces on a map that fills the board. */
function frame(whole) {
  if (!board.clientWidth) return;
  const comfortable = Number(board.dataset.comfortable);
  const scale = Math.max(comfortable, fillScale());
  size = boardSize();
  framedOn = !whole && fitScale() < comfortable && ownCentre(scale);
  view.scale = framedOn ? scale : fitScale();
  centreOn(framedOn || { x: 0, y: 0 });
}

/** A banner that a push brings changes only the height: the map then stays where it is. A phone that turns keeps its middle. */
function followResize() {
  if (!board.clientWidth) return;
  const [before, now] = [size, boardSize()];
  size = now;
  const isTurned = before && before.width !== now.width;
  if (userMoved) {
    if (isTurned) Object.assign(view, { x: view.x + (now.width - before.width) / 2, y: view.y + (now.height - before.height) / 2 });
    draw();
  } else if (framedOn && !isTurned && before?.map === now.map) {
    view.scale = Math.max(view.scale, fillScale());
    centreOn(framedOn);
  } else frame(false);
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

/** Slides the map just enough for an element to be on the board and clear of `cover`, if it is not. */
export function bringIntoView(element, cover) {
  const [box, frame] = [element.getBoundingClientRect(), board.getBoundingClientRect()];
  const limit = cover.getBoundingClientRect();
  const isBeside = limit.right > frame.right - 12 && limit.left > frame.left + frame.width / 3;
  const [edge, floor] = isBeside ? [Math.min(frame.right, limit.left), frame.bottom] : [frame.right, Math.min(frame.bottom, limit.top)];
  const shift = (low, high, first, last) => Math.max(0, first - low) - Math.max(0, Math.min(high - last, low - first));
  const [x, y] = [shift(box.left, box.right, frame.left, edge), shift(box.top, box.bottom, frame.top, floor)];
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
const resized = new ResizeObserver(followResize);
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
