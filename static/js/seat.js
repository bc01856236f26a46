// What every seat's page runs. A game adds its own module for what a tap on its map means.
import { all, listen, on, one } from "./dom.js";
import "./back.js";
import "./board.js";
import "./live.js";
import "./orders.js";
import "./tabs.js";
import { toast } from "./toasts.js";

const title = document.title;
const calls = () => all("[data-call]").map((element) => element.dataset.call);
const notices = () => all("[data-notice]");
let heard = { calls: calls(), notices: notices().map((element) => element.id) };

// The game is waiting for this seat, or has something to tell it whatever pane is open.
function ring() {
  const now = calls();
  document.title = now.length ? `★ ${now[0]} · ${title}` : title;
  if (now.some((call) => !heard.calls.includes(call)) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.([200, 100, 200]);
  }
  for (const notice of notices()) {
    if (!heard.notices.includes(notice.id)) toast(notice.dataset.notice, { problem: "lasting" in notice.dataset });
  }
  heard = { calls: now, notices: notices().map((element) => element.id) };
}
listen("slots:after", ring);
ring();

// For the front page to lead back here. The address opens nothing without this browser's cookie.
try {
  if (one("body.player") && window === top) localStorage.setItem("seat", JSON.stringify({ href: location.pathname, title }));
} catch { /* the card still works */ }

on("click", "[data-dismiss]", (button) => {
  Object.assign(button.closest(".stage"), { dismissed: true, hidden: true });
});

if (one(".screen")) {
  // Browsers grant it only over https or on the laptop itself.
  const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  // Nobody touches the tent's screen, so a long scene scrolls by itself.
  let rested = 0;
  setInterval(() => {
    const stage = one(".stage[data-scene]");
    if (!stage || ++rested < 100) return void (stage || (rested = 0));
    const before = stage.scrollTop;
    stage.scrollTop += 1;
    if (stage.scrollTop !== before) rested = 100;
    else if (rested > 250) stage.scrollTop = rested = 0;
  }, 60);
}
