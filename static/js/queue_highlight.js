// The queue's highlight. It stays on its order, then goes to the next row of the same plan.
import { all, emit, listen, on, one } from "./dom.js";
import { queued } from "./outbox.js";
import { isBehind, list, redraw, unfold, wasDecided } from "./queue_list.js";

// When the highlight moves unasked, keys that approve wait until the hand has been still for this long.
const HESITATION = 450;
/** The rows that a key has approved, and that the server has not answered for. */
export const sent = new Set();
let current = { id: null, plan: null, picked: false };
let listed = []; // the rows' ids when it was last drawn
let ownRows = [];
let hesitatingUntil = 0;

const rows = (root = list) => all(".order", root);
const batchOf = (row) => row.closest(".batch") ?? list;
export const selected = () => current.id && document.getElementById(current.id);
export const hesitate = () => { hesitatingUntil = performance.now() + HESITATION; };
export const isHesitating = () => performance.now() < hesitatingUntil;

export function paint() {
  for (const row of rows()) {
    row.classList.toggle("selected", row.id === current.id);
    row.classList.toggle("sent", sent.has(row.id));
  }
  for (const arrow of all("[data-for]")) arrow.classList.toggle("selected", arrow.dataset.for === current.id);
  listed = rows().map((row) => row.id);
}

/** A row that the ORGA `picked` keeps the highlight, even when it is not ready and another is. */
export function select(row, picked = false) {
  const moved = row?.id !== current.id;
  current = { id: row?.id ?? null, plan: row && batchOf(row).id, picked };
  // A short plan leaves the long one open, so that nothing moves.
  if (row?.closest(".folded") || (row && !one(".batch[data-version]", list))) unfold(current.plan);
  paint();
  if (!moved) return;
  selected()?.scrollIntoView({ block: "nearest" });
  emit("queue:highlight");
}

/** For a folded plan whose first rows are another desk's. The highlight comes with its other rows. */
function selectPlan(batch) {
  current = { id: null, plan: batch.id, picked: false };
  unfold(batch.id);
}

const isTaken = (row) => one("header[data-colleague]", batchOf(row));

/** On arriving, leaves a plan to the colleague who is already on it. */
export function giveWay() {
  const next = selected() && !current.picked && !sent.size && isTaken(selected()) && nextReady();
  if (!next || isTaken(next)) return;
  hesitate();
  select(next);
}

/** The first ready row of the plans below this one, or else of those above. A colleague's plan comes last. */
function nextReady(id) {
  const every = all(".order.ready", list).filter((row) => !sent.has(row.id));
  const ready = every.every(isTaken) ? every : every.filter((row) => !isTaken(row));
  return ready.find((row) => listed.indexOf(row.id) > listed.indexOf(id)) ?? ready[0];
}

const nextInPlan = (batch, id) => rows(batch).find((row) => (
  !sent.has(row.id) && !row.matches(".later") && listed.indexOf(row.id) > listed.indexOf(id)
));

/** Moves on from a row that a key has just approved, but only to one that is already in sight. */
export function advance(row) {
  const batch = batchOf(row);
  const next = nextInPlan(batch, row.id) ?? (one(".more", batch) ? null : nextReady(row.id));
  if (next && !next.closest(".folded")) select(next, current.picked && skipsRows(next));
  else paint();
}

const skipsRows = (row) => rows(batchOf(row)).find((each) => !sent.has(each.id)) !== row;

function replaceGoneRow() {
  const { id, plan, picked } = current;
  const batch = document.getElementById(plan);
  if (id && listed.includes(id) && !sent.has(id) && !wasDecided(id)) emit("queue:gone", id);
  // The rest of its plan is on its way.
  if (batch && !rows(batch).length) return paint();
  if (!rows().length && one(".batch", list)) return selectPlan(one(".batch", list));
  const sibling = batch && (nextInPlan(batch, id) ?? one(".order:not(.later)", batch));
  const next = sibling ?? nextReady(id) ?? rows()[0];
  const asked = ownRows.includes(id) || wasDecided(id);
  if ((id || batch) && next && (!asked || !listed.includes(next.id) || next.closest(".folded"))) hesitate();
  select(next, Boolean(picked && sibling && skipsRows(sibling)));
}

/** Leaves a row that cannot be played for one that can. A row at fault waits for the ORGA's decision. */
function preferReadyRow(row) {
  if (current.picked || sent.size || isBehind() || row.matches(".ready")) return;
  const inTurn = batchOf(row).matches(".up") || !one(".batch.up", list);
  const atFault = inTurn && !row.matches(".later, .held") && one(".bad", row);
  const next = one(".order.ready", batchOf(row)) ?? (atFault ? null : nextReady());
  if (!next) return;
  if (batchOf(next) !== batchOf(row) && row.matches(".held") && listed.includes(next.id)) hesitate();
  select(next);
}

function follow() {
  if (!selected()) replaceGoneRow();
  if (selected()) preferReadyRow(selected());
  paint();
}

/** Up or down by one row, or by one plan. */
export function step(direction, byPlan) {
  const stops = rows().filter((row) => (
    row === selected() || !(byPlan || row.closest(".folded")) || (!row.previousElementSibling && batchOf(row).id !== current.plan)
  ));
  const row = stops[stops.indexOf(selected()) + direction];
  if (row) pick(row);
}

function pick(row) {
  hesitatingUntil = 0;
  select(row, true);
}

on("click", "#slot-queue .order", (row, event) => event.isTrusted && pick(row));
on("click", "#slot-queue [data-unfold]", (button) => {
  const [first] = rows(batchOf(button));
  if (first) pick(first);
  else selectPlan(batchOf(button));
});

for (const source of ["slots", "queue"]) {
  listen(`${source}:before`, () => {
    // A frame may come before the answer to the key, the click or the form that caused it.
    const form = one('#panel form[data-post^="orders/"]');
    const requests = [...queued(), ...(form ? [{ route: form.dataset.post }] : [])];
    const ids = requests.flatMap(({ route, body }) => body?.ids ?? route.split("/")[1]);
    ownRows = [...sent, ...ids.map((id) => `order-${id}`)];
  });
  listen(`${source}:after`, follow);
}
redraw();
