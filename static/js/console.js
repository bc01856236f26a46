// The console's keyboard shortcuts. Also keeps the queue's row under the cursor from moving.
import { confirmDice, selectDice } from "./dice.js";
import { all, listen, on, one } from "./dom.js";
import { openList } from "./map_list.js";
import { showTab, stepTab } from "./tabs.js";

const queue = one('[data-pane="queue"]');
const list = one("#slot-queue");
const CLICK_PAUSE = 600;
let chosen = null; // a row that the ORGA picked; otherwise the first that is ready
let cursor = null;
let anchor = null;
let ignoreClicksUntil = 0;

const rows = () => all(".order", queue);
const selected = () => rows().find((row) => row.id === chosen) ?? one(".order.ready", queue) ?? rows()[0];

function highlight() {
  const row = selected();
  for (const each of rows()) each.classList.toggle("selected", each === row);
  for (const arrow of all("[data-for]")) arrow.classList.toggle("selected", arrow.dataset.for === row?.id);
}

function step(direction) {
  const row = rows()[rows().indexOf(selected()) + direction];
  if (!row) return;
  chosen = row.id;
  row.scrollIntoView({ block: "nearest" });
  highlight();
}

function press(key) {
  const row = selected();
  const button = [one("#toasts"), row, row?.closest(".batch")?.firstElementChild, ...all("[data-keys]")]
    .map((scope) => scope && one(`[data-key="${key}"]`, scope))
    .find(Boolean);
  button?.click();
  return button;
}

const KEYS = {
  arrowdown: () => step(1),
  arrowup: () => step(-1),
  arrowright: () => stepTab(1),
  arrowleft: () => stepTab(-1),
  d: selectDice,
  q: () => {
    showTab("queue");
    queue.focus();
  },
  l: () => {
    showTab("map");
    openList();
  },
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // Digits belong to the dice field; other keys typed there are still shortcuts.
  const inDice = event.target.id === "dice";
  if (event.target.matches("input, select, textarea") && !inDice) return;
  if (inDice && key === "enter") {
    event.preventDefault();
    return void (event.repeat || confirmDice() || press("enter") || press("b") || press("a"));
  }
  // Changing tabs would throw a half-filled form away.
  if (/left|right/.test(key) && ((inDice && event.target.value) || event.target.closest("#panel form"))) return;
  if (!inDice && /^\d$/.test(key)) return one("#dice").focus();
  if (KEYS[key]) KEYS[key]();
  else if (!/^[a-z]$/.test(key)) return;
  else if (!event.repeat) press(key);
  event.preventDefault();
});

on("click", '[data-pane="queue"] .order', (row, event) => {
  if (!event.isTrusted) return;
  chosen = row.id;
  highlight();
});

const underCursor = () => cursor && document.elementFromPoint(...cursor)?.closest(".order, .batch > header");
queue.addEventListener("pointermove", (event) => {
  cursor = event.pointerType === "mouse" ? [event.clientX, event.clientY] : null;
});
function releaseAnchor() {
  cursor = null;
  list.style.paddingTop = "";
  queue.classList.remove("anchored");
}
queue.addEventListener("pointerleave", releaseAnchor);
addEventListener("keydown", releaseAnchor);

listen("slots:before", () => {
  const element = underCursor();
  anchor = element && { id: element.id, top: element.getBoundingClientRect().top };
});
listen("slots:after", () => {
  const element = anchor && document.getElementById(anchor.id);
  if (element) {
    queue.classList.add("anchored");
    list.style.paddingTop = "";
    const scroll = queue.scrollTop + element.getBoundingClientRect().top - anchor.top;
    if (scroll < 0) list.style.paddingTop = `${-scroll}px`;
    queue.scrollTop = Math.max(0, scroll);
  }
  // The row is gone. A click that was meant for it must not fall on the one that took its place.
  if (anchor && !element) ignoreClicksUntil = performance.now() + CLICK_PAUSE;
  highlight();
});
queue.addEventListener("click", (event) => {
  if (event.isTrusted && event.detail && performance.now() < ignoreClicksUntil) event.stopPropagation();
}, true);
highlight();
