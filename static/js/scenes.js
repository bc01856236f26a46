// A scene over the whole page: a player dismisses it, and the tent's screen plays it by itself.
import { listen, on, one } from "./dom.js";

const shown = () => one(".stage[data-scene]:not([hidden])");

function dismiss() {
  if (shown() && one("[data-dismiss]")) Object.assign(shown(), { dismissed: true, hidden: true });
}
on("click", "[data-dismiss]", dismiss);
listen("back", dismiss);
listen("slots:after", (names) => names.includes("stage") && shown()?.focus());

if (one(".screen")) {
  // Browsers grant it only over https or on the laptop itself.
  const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  // Nobody touches the tent's screen, so a long scene or epilogue scrolls by itself.
  let idleTicks = 0;
  let scrolled = null;
  setInterval(() => {
    const stage = shown() ?? one("[data-scrolls]");
    if (stage !== scrolled) idleTicks = 0;
    scrolled = stage;
    if (!stage || ++idleTicks < 100) return;
    const before = stage.scrollTop;
    stage.scrollTop += 1;
    if (stage.scrollTop !== before) idleTicks = 100;
    else if (idleTicks > 250) stage.scrollTop = idleTicks = 0;
  }, 60);
  // The time-lapse may have been asked for just as the connection dropped.
  listen("live:connected", () => {
    const frame = one("#time-lapse");
    if (frame && !frame.contentDocument?.querySelector("#frames")) frame.src = "time-lapse";
  });
}
