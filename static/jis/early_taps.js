// The public board comes before the seat's own routes. A tap in between waits for them.
import { all, listen, one } from "../js/dom.js";

// A seat's pieces may change and leave its routes as they were.
const LONGEST_WAIT = 3000;
const waiting = [];
let timer = null;

function ownPieces() {
  const own = new Set(JSON.parse(one("#moves").textContent).map(({ by }) => by));
  return all(".sheet [data-piece]").filter(({ dataset }) => own.has(dataset.piece)).map(({ id }) => id).sort().join();
}

/** Returns whether the tap has to wait. */
export const waitForRoutes = (retry) => timer !== null && waiting.push(retry) > 0;

function catchUp() {
  clearTimeout(timer);
  timer = null;
  // Once the map has taken the frame in.
  for (const retry of waiting.splice(0)) queueMicrotask(retry);
}

let before;
listen("slots:before", () => { before = ownPieces(); });
listen("slots:after", (names) => {
  if (names.includes("moves")) catchUp();
  else if (ownPieces() !== before) timer ??= setTimeout(catchUp, LONGEST_WAIT);
});
