// News fades as it ages. The age is counted here, so that no frame has to carry a time.
import { all, listen } from "../dom.js";

const MINUTE = 60_000;
const AGES = [["stale", 15 * MINUTE], ["old", 5 * MINUTE], ["recent", MINUTE], ["fresh", 0]];
let arrivals = new Map();

/** What was there before the page connected is of unknown age, and never fresh. */
function mark(ageOfNew = 0) {
  const [items, now] = [all(".news [id]"), Date.now()];
  arrivals = new Map(items.map(({ id }) => [id, arrivals.get(id) ?? now - ageOfNew]));
  // An undo may bring an item back at the foot of the list, where none is newer than the one above it.
  let above = Infinity;
  for (const item of items) {
    if (item.matches("li")) arrivals.set(item.id, (above = Math.min(above, arrivals.get(item.id))));
    item.dataset.age = AGES.find(([, from]) => Math.max(0, now - arrivals.get(item.id)) >= from)[0];
  }
}
mark(MINUTE);
listen("slots:after", () => mark(document.body.dataset.connection === "live" ? 0 : MINUTE));
setInterval(mark, 10_000);
