// A key pressed before the console shows what its own last order did waits for that frame.
import { listen } from "./dom.js";
import { queued } from "./outbox.js";
import "./queue_highlight.js"; // so that the highlight has followed a frame before a key does
import { sentence, toast } from "./toasts.js";

// An order may change nothing that the console shows, and a key must not be played long after it was pressed.
const LONGEST_WAIT = 3000;
const AFTER_AN_ORDER = ["queue", "latest", "undo"];
const waiting = [];
let behind = false;
let timer;

export const sayKeyUnused = () => toast(sentence("keysDropped"), { problem: true });

/** Returns whether the key has to wait. `retry` then returns whether it was used. */
export function waitForFrame(retry) {
  if (!behind) return false;
  waiting.push(retry);
  setTimeout(() => waiting.includes(retry) && queued().length && drop(), LONGEST_WAIT);
  return true;
}

function drop() {
  if (waiting.splice(0).length) sayKeyUnused();
}

function catchUp() {
  clearTimeout(timer);
  behind = false;
  if (!waiting.splice(0).every((retry) => retry())) sayKeyUnused();
}

listen("outbox:queued", () => {
  clearTimeout(timer);
  behind = true;
});
listen("outbox:answered", ({ ok }) => {
  // After the refusal's own toast.
  if (!ok) setTimeout(drop);
  timer = setTimeout(() => queued().length || catchUp(), ok ? LONGEST_WAIT : 0);
});
listen("slots:after", (names) => AFTER_AN_ORDER.some((name) => names.includes(name)) && catchUp());
