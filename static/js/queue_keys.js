// Approvals by key. Each press takes the highlighted row at once, and they go to the server one after the other.
import "./colleagues.js";
import { confirmDice, isAnswering, isWaiting, restoreDice, takeDice } from "./dice.js";
import { on, one } from "./dom.js";
import { sayKeyUnused } from "./early_keys.js";
import { submit } from "./orders.js";
import "./own_undo.js";
import { advance, hesitate, isHesitating, paint, select, selected, sent } from "./queue_highlight.js";
import { fetchPlan, fetchUnless, list } from "./queue_list.js";
import { showTab } from "./tabs.js";

const pane = one('[data-pane="queue"]');
const presses = [];
fetchUnless(() => presses.length > 0);

const rowOf = (id) => document.getElementById(id);
/** What the ORGA agrees to. It is undefined once the row is gone. */
const terms = (id) => rowOf(id) && [".sentence", ".price"].map((part) => one(part, rowOf(id))?.textContent).join();

function inSight(row) {
  const [box, frame] = [row, pane].map((element) => element.getBoundingClientRect());
  const covered = one(".latest", pane)?.offsetHeight ?? 0;
  return box.height > 0 && box.bottom > Math.max(frame.top, one("#desks").getBoundingClientRect().bottom) && box.top < frame.bottom - covered;
}

/** Shows the row in place of acting on it. */
function pointAt(row) {
  if (!pane.offsetParent) showTab("queue");
  row.scrollIntoView({ block: "nearest" });
  row.animate({ opacity: [0.2, 1] }, 300);
  hesitate();
  sayKeyUnused();
}

/** Presses a button that plays the highlighted row or its plan. */
export function approveWith(button) {
  const row = selected();
  const { post: route, body: json = "{}", confirm: question } = button.dataset;
  const body = JSON.parse(json);
  // The banner names the order that waits for dice, wherever its row is and however the highlight came to it.
  const awaited = route && isWaiting(route, body);
  if (isAnswering() && (awaited || one("#dice").value)) return void confirmDice();
  if (sent.has(row.id) || (!awaited && (isHesitating() || !inSight(row)))) return pointAt(row);
  if (!route || question) return presses.length ? pointAt(row) : button.click();
  body.ids &&= body.ids.filter((id) => !sent.has(`order-${id}`));
  const ids = body.ids?.map((id) => `order-${id}`) ?? [row.id];
  if (!ids.length) return;
  presses.push({ route, body, ids, agreed: ids.map(terms).join(), dice: takeDice(route, body) });
  for (const id of ids) sent.add(id);
  if (body.ids) paint();
  else advance(row);
  if (presses.length === 1) sendInTurn();
}

async function sendInTurn() {
  while (presses.length) {
    const { route, body, ids, agreed, dice } = presses[0];
    if (agreed !== ids.map(terms).join()) {
      stopAt(ids);
      break;
    }
    let answer;
    await submit(route, body, { done: (given) => { answer = given; } }, dice);
    presses.shift();
    for (const id of ids) sent.delete(id);
    if (answer?.surprise && one(".batch .order.ready", list)) hesitate();
    if (!answer || answer.stopped || answer.surprise) stopAt(ids);
  }
  paint();
  fetchPlan();
}

/** Drops the presses that wait, and goes back to the first row that was not played. */
function stopAt(ids) {
  const dropped = presses.splice(0);
  sent.clear();
  const row = [...ids, ...dropped.flatMap((press) => press.ids)].map(rowOf).find(Boolean);
  if (row) select(row);
  if (!dropped.length) return;
  hesitate();
  const faces = dropped.map((press) => press.dice.dice).filter((typed) => /\d/.test(typed));
  restoreDice(faces.join(" "));
  sayKeyUnused();
}

// An undo is for the press that has left. Those behind it would be played out of their order.
on("click", ".undo", () => {
  for (const id of presses.splice(1).flatMap((press) => press.ids)) sent.delete(id);
  paint();
});
