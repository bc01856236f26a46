// Keeps the queue's row under the cursor, or else the highlighted one, where it is on the screen.
import { all, listen, one } from "./dom.js";
import { selected, sent } from "./queue_highlight.js";
import { list, wasDecided } from "./queue_list.js";

const CLICK_PAUSE = 600;
const pane = one('[data-pane="queue"]');
let cursor = null;
let anchor = null;
let ignoreClicksUntil = 0;

const top = (element) => element.getBoundingClientRect().top;
// The highlight gives way to what appears above the list, such as a battle, which must come into sight.
const offset = (element, hovered) => top(element) - (hovered ? top(pane) - pane.scrollTop : top(list));

function release() {
  list.style.paddingTop = "";
  pane.classList.remove("anchored");
}

function note() {
  const hovered = cursor && document.elementFromPoint(...cursor)?.closest(".order, .batch > header");
  // The rows of one's own last keys close up.
  const closingUp = sent.size || all(".order", list).some((row) => wasDecided(row.id));
  const element = hovered || (!closingUp && selected());
  anchor = element && { id: element.id, hovered, scroll: pane.scrollTop, offset: offset(element, hovered) };
}

function restore() {
  const element = anchor && document.getElementById(anchor.id);
  // The row is gone. A click that was meant for it must not fall on the one that took its place.
  if (anchor?.hovered && !element?.offsetParent) ignoreClicksUntil = performance.now() + CLICK_PAUSE;
  if (!element?.offsetParent || !(anchor.hovered || element === selected())) return cursor || release();
  if (Math.abs(offset(element, anchor.hovered) - anchor.offset) < 0.5 && pane.scrollTop === anchor.scroll) return;
  pane.classList.add("anchored");
  list.style.paddingTop = "";
  const scroll = anchor.scroll + offset(element, anchor.hovered) - anchor.offset;
  if (scroll < 0) list.style.paddingTop = `${-scroll}px`;
  pane.scrollTop = Math.max(0, scroll);
}

for (const source of ["slots", "queue"]) {
  listen(`${source}:before`, note);
  listen(`${source}:after`, restore);
}

pane.addEventListener("pointermove", (event) => {
  cursor = event.pointerType === "mouse" ? [event.clientX, event.clientY] : null;
});
function forgetCursor() {
  cursor = null;
  release();
}
pane.addEventListener("pointerleave", forgetCursor);
addEventListener("keydown", forgetCursor, true);
listen("desk:chosen", () => {
  forgetCursor();
  pane.scrollTop = 0;
});
pane.addEventListener("click", (event) => {
  if (event.isTrusted && event.detail && performance.now() < ignoreClicksUntil) event.stopPropagation();
}, true);
