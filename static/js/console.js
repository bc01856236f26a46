// The console's keyboard shortcuts.
import { confirmDice, selectDice } from "./dice.js";
import { all, on, one } from "./dom.js";
import "./ending.js";
import { openList } from "./map_list.js";
import "./map_window.js";
import "./queue_anchor.js";
import { selected, step } from "./queue_highlight.js";
import { approveWith } from "./queue_keys.js";
import { showTab, stepTab } from "./tabs.js";

const queue = one('[data-pane="queue"]');

function press(key) {
  const row = selected();
  const button = [one("#toasts"), one("#panel [data-keys]"), row, row?.closest(".batch")?.firstElementChild, ...all("[data-keys]")]
    .map((scope) => scope && one(`[data-key="${key}"]`, scope))
    .find(Boolean);
  if (button?.closest(".batch") && "apf".includes(key)) approveWith(button);
  else button?.click();
  return button;
}

on("click", "[data-draw]", () => {
  const deck = all("[data-in-deck]");
  deck[Math.floor(Math.random() * deck.length)]?.click();
});

const KEYS = {
  arrowdown: (event) => step(1, event.shiftKey),
  arrowup: (event) => step(-1, event.shiftKey),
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
  if (KEYS[key]) KEYS[key](event);
  else if (!/^[a-z]$/.test(key)) return;
  else if (!event.repeat) press(key);
  event.preventDefault();
});
