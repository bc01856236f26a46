// The battle's card: keeps its square in view, takes the focus, and keeps the loot within what is due.
import { bringIntoView } from "../js/board.js";
import { all, usingKeyboard, listen, on, one } from "../js/dom.js";

const ownBattle = () => one(".battle[data-show-map]");
const waitingBattle = () => one(".battle[data-call]");
let before = { own: ownBattle(), waiting: waitingBattle() };

function follow() {
  const [own, waiting] = [ownBattle(), waitingBattle()];
  // A push leaves a folded card as it is, even when its battle starts to involve this seat.
  if (own && (own !== before.own || (waiting && !before.waiting))) own.open = true;
  const [card, square] = [one(".over-map.battle[open]"), one(".fray")];
  // The tent's screen moves its map by itself.
  if (card && square && !one(".screen")) bringIntoView(square, card);
  if (waiting && usingKeyboard() && (!before.waiting || document.activeElement === document.body)) one("summary", waiting).focus();
  before = { own, waiting };
}
// After the other listeners, which may have shown or moved the map.
listen("slots:after", () => queueMicrotask(follow));
// A phone that opens in the middle of its battle, once the map has been framed.
if (before.own && one(".player")) requestAnimationFrame(() => requestAnimationFrame(follow));
// A battle that is over, or somebody else's, folds when the map is tapped.
listen("board:tap", () => one(".player .battle:not([data-show-map])")?.removeAttribute("open"));

/** Once the due is reached, one more of a good is one fewer of another: the same partner's if it can be. */
on("click", "[data-take]", (button) => {
  const [field, lot] = [one("input", button.parentElement), button.closest("[data-due]")];
  const others = (scope) => all("input", scope).filter((other) => other !== field && other.value > 0);
  const isFull = all("input", lot).reduce((sum, each) => sum + Number(each.value), 0) >= lot.dataset.due;
  const giver = isFull && leastRecent(others(button.closest(".loot")), others(lot));
  if (isFull && !giver) return;
  if (giver) change(giver, -1);
  change(field, 1);
  field.takenAt = performance.now();
});

/** What the player has just asked for is the last to be given up. */
const leastRecent = (...lists) => lists.flat().sort((a, b) => (a.takenAt ?? 0) - (b.takenAt ?? 0))[0];

function change(field, step) {
  field.stepUp(step);
  field.edited = true;
}
