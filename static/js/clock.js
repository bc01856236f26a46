// Countdowns. They run from the server's deadline and the server's time: a phone's own may be wrong.
import { all, listen, one } from "./dom.js";

const serverAhead = one('meta[name="server-time"]').content * 1000 - Date.now();

function tick() {
  for (const clock of all(".countdown")) {
    const { deadline, seconds, pressing } = clock.dataset;
    const left = deadline ? Math.max(0, Math.floor((Date.parse(deadline) - Date.now() - serverAhead) / 1000)) : Number(seconds);
    const shown = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== shown) clock.textContent = shown;
    clock.classList.toggle("pressing", Boolean(deadline) && left < pressing);
  }
}
setInterval(tick, 500);
listen("slots:after", tick);
tick();
