// Countdowns. They run from the server's deadline and the server's time: a phone's own may be wrong.
import { all, emit, listen, one } from "./dom.js";

const serverAhead = one('meta[name="server-time"]').content * 1000 - Date.now();
let lastSeen = new Map();

function tick() {
  const seen = new Map();
  for (const clock of all(".countdown")) {
    const { deadline, seconds, pressing } = clock.dataset;
    const left = deadline ? Math.max(0, Math.floor((Date.parse(deadline) - Date.now() - serverAhead) / 1000)) : Number(seconds);
    const shown = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== shown) clock.textContent = shown;
    clock.classList.toggle("pressing", Boolean(deadline) && left < pressing);
    clock.classList.toggle("over", Boolean(deadline) && !left);
    seen.set(deadline, left);
    if (deadline && left <= pressing && left < lastSeen.get(deadline)) emit("clock:pressing", left);
  }
  lastSeen = seen;
}
setInterval(tick, 500);
listen("slots:after", tick);
tick();
