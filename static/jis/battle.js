// The battle's card: it leaves its square in sight, calls the keyboard, and keeps the loot within what is due.
import { bringIntoView, letDown } from "../js/board.js";
import { all, byKeyboard, listen, on, one } from "../js/dom.js";

const concerning = () => one(".battle[data-show-map]");
const calling = () => one(".battle[data-call]");
let before = { concerned: concerning(), called: calling() };

function follow() {
  const [concerned, called] = [concerning(), calling()];
  // A push leaves a folded card as it is, even when its battle turns on this seat.
  if (concerned && (concerned !== before.concerned || (called && !before.called))) concerned.open = true;
  const [card, square] = [one(".over-map.battle[open]"), one(".fray")];
  if (card && square) bringIntoView(square, card);
  else if (one(".screen")) letDown();
  if (called && byKeyboard() && (!before.called || document.activeElement === document.body)) one("summary", called).focus();
  before = { concerned, called };
}
// After the others, which may have brought the map forward or let it down.
listen("slots:after", () => queueMicrotask(follow));
// A battle that is over, or somebody else's, gives way to the map.
listen("board:tap", () => one(".player .battle:not([data-show-map])")?.removeAttribute("open"));

/** Once the due is reached, one more of a good is one fewer of another: the same partner's if it can be. */
on("click", "[data-take]", (button) => {
  const [field, lot] = [one("input", button.parentElement), button.closest("[data-due]")];
  const others = (scope) => all("input", scope).filter((other) => other !== field && other.value > 0);
  const isFull = all("input", lot).reduce((sum, each) => sum + Number(each.value), 0) >= lot.dataset.due;
  const giver = isFull && leastLately(others(button.closest(".loot")), others(lot));
  if (isFull && !giver) return;
  if (giver) change(giver, -1);
  change(field, 1);
  field.takenAt = performance.now();
});

/** What the player has just asked for is the last to be given up. */
const leastLately = (...lists) => lists.flat().sort((a, b) => (a.takenAt ?? 0) - (b.takenAt ?? 0))[0];

function change(field, step) {
  field.stepUp(step);
  field.edited = true;
}
