// The console's keyboard shortcuts.
import { confirmDice, selectDice } from "./dice.js";
import { all, on, one } from "./dom.js";
import { waitForFrame } from "./early_keys.js";
import "./ending.js";
import { openList } from "./map_list.js";
import "./map_window.js";
import "./queue_anchor.js";
import { selected, step } from "./queue_highlight.js";
import { approveWith } from "./queue_keys.js";
import { showTab, stepTab } from "./tabs.js";

const ROW_KEYS = ["a", "p", "f", "m", "r"];
const queue = one('[data-pane="queue"]');

function buttonFor(key) {
  const row = selected();
  return [one("#toasts"), one("#panel [data-keys]"), row, row?.closest(".batch")?.firstElementChild, ...all("[data-keys]")]
    .map((scope) => scope && one(`[data-key="${key}"]`, scope))
    .find(Boolean);
}

/** Presses the first of these keys that has a button, and returns whether it was used or will be. */
function press(...keys) {
  const key = keys.find(buttonFor);
  const button = key && buttonFor(key);
  // Until the frame comes, a button that undoes an entry by its number names the entry before.
  if (!button || (key === "z" && !button.dataset.seat)) {
    const row = selected()?.id;
    const sameRow = () => !keys.some((each) => ROW_KEYS.includes(each)) || selected()?.id === row;
    if (waitForFrame(() => sameRow() && press(...keys))) return true;
  }
  if (button?.closest(".batch") && "apf".includes(key)) approveWith(button);
  else button?.click();
  return Boolean(button);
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
    return void (event.repeat || confirmDice() || press("enter", "b", "a"));
  }
  // Changing tabs would throw a half-filled form away.
  if (/left|right/.test(key) && ((inDice && event.target.value) || event.target.closest("#panel form"))) return;
  if (!inDice && /^\d$/.test(key)) return one("#dice").focus();
  if (KEYS[key]) KEYS[key](event);
  else if (!/^[a-z]$/.test(key)) return;
  else if (!event.repeat) press(key);
  event.preventDefault();
});
