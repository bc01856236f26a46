// A scene over the whole page: a player puts it away, and the tent's screen plays it by itself.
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
  // Nobody touches the tent's screen, so a long scene scrolls by itself.
  let rested = 0;
  setInterval(() => {
    const stage = shown();
    if (!stage || ++rested < 100) return void (stage || (rested = 0));
    const before = stage.scrollTop;
    stage.scrollTop += 1;
    if (stage.scrollTop !== before) rested = 100;
    else if (rested > 250) stage.scrollTop = rested = 0;
  }, 60);
}
