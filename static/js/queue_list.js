// What the console's queue lists: the pushed slot, with one long plan unfolded and the rows just decided left out.
import { flagUncovered, hasTopics, keepToDesk } from "./desk.js";
import { all, emit, htmlElement, listen, morph, on, one } from "./dom.js";

const ROWS_AT_ONCE = 25;
const LONGEST_PLAN = 200;
// A desk's own rows may be anywhere in the plan.
const firstRows = () => (hasTopics() ? LONGEST_PLAN : ROWS_AT_ONCE);
// An order that was undone at once may come back without any frame having shown it gone.
const DECIDED_FOR = 5000;
export const list = one("#slot-queue");
let pushed = list.innerHTML;
// `{id, most, section, asked}`: the plan's element as last fetched, and the pushed version that it was asked for.
let unfolded = {};
let fetching = false;
let busy = () => false;
const decided = new Set();
let playing = "";

export const wasDecided = (id) => decided.has(id);
/** Whether the list has yet to show what follows from this console's last decision. */
export const isBehind = () => decided.size > 0;
export const fetchUnless = (test) => { busy = test; };

const parse = (html) => htmlElement("template", { innerHTML: html });

export function redraw() {
  emit("queue:before");
  morph(list, pushed);
  emit("queue:after");
}

export function redrawForDesk() {
  if (unfolded.most < firstRows()) Object.assign(unfolded, { most: firstRows(), asked: null });
  redraw();
}

export function unfold(id) {
  if (unfolded.id === id) return;
  unfolded = { id, most: firstRows() };
  redraw();
}

/** A plan that the server has cut carries a version. */
function fold(batch) {
  const { version } = batch.dataset;
  if (batch.id !== unfolded.id) {
    batch.classList.toggle("folded", Boolean(version));
    return one("[data-unfold]", batch)?.setAttribute("aria-expanded", "false");
  }
  unfolded.version = version;
  if (!version) Object.assign(unfolded, { section: batch.cloneNode(true), asked: null });
  else if (unfolded.section) batch.replaceWith(unfolded.section.cloneNode(true));
}

function removeRows(root, ids) {
  for (const id of ids) {
    const row = root.getElementById(id);
    const batch = row?.closest(".batch");
    row?.remove();
    if (batch && !one(".order, .more", batch)) batch.remove();
    const button = batch && one('[data-key="p"]', batch);
    if (!button) continue;
    const body = JSON.parse(button.dataset.body);
    body.ids = body.ids.filter((each) => `order-${each}` !== id);
    if (body.ids.length) button.dataset.body = JSON.stringify(body);
    else button.remove();
  }
}

/** Plans keep their places and a new one goes last, until the turn passes to another faction. */
function keepPlaces(root) {
  const batches = all(".batch", root);
  const before = playing;
  playing = batches.filter((batch) => batch.matches(".up")).map((batch) => batch.id).join();
  if (playing && playing !== before) return;
  const shown = all(".batch", list).map((batch) => batch.id);
  const rank = (batch) => (shown.includes(batch.id) ? shown.indexOf(batch.id) : shown.length);
  root.prepend(...batches.sort((first, second) => rank(first) - rank(second)));
}

list.arrange = (html) => {
  pushed = html;
  const template = parse(html);
  const pushedIds = all(".order", template.content).map((row) => row.id);
  unfolded.version = null;
  flagUncovered(template.content);
  all(".batch", template.content).forEach(fold);
  removeRows(template.content, keepToDesk(template.content));
  if (!template.content.getElementById(unfolded.id)) unfolded.section = null;
  for (const id of decided) if (!pushedIds.includes(id) && !template.content.getElementById(id)) decided.delete(id);
  removeRows(template.content, decided);
  keepPlaces(template.content);
  return template.innerHTML;
};

/** Fetches the unfolded plan, if it has changed since it was last fetched. */
export async function fetchPlan() {
  const plan = unfolded;
  const { version, most } = plan;
  if (fetching || busy() || !version || plan.asked === version) return;
  fetching = true;
  plan.asked = version;
  try {
    const response = await fetch(`panel/plan?${new URLSearchParams({ faction: plan.id.slice("batch-".length), most })}`);
    plan.section = response.ok ? one(".batch", parse(await response.text()).content) : null;
    // It may be ahead of the frames, and then the next one calls for no other request.
    if (plan.section?.dataset.version === plan.version && plan.most === most) plan.asked = plan.version;
  } catch {
    plan.failed = true;
  }
  fetching = false;
  redraw();
}

listen("slots:after", fetchPlan);
listen("queue:after", fetchPlan);
listen("live:connected", () => {
  if (unfolded.failed) Object.assign(unfolded, { failed: false, asked: null });
  fetchPlan();
});

on("click", "#slot-queue .more", () => {
  Object.assign(unfolded, { most: unfolded.most + ROWS_AT_ONCE, asked: null });
  fetchPlan();
});

// The answer comes before the frame, which in a rush waits for every other seat's.
listen("order:sent", ({ answer }) => {
  if (answer.order === "undo") {
    decided.clear();
    return redraw();
  }
  const ids = (answer.orders ?? [answer])
    .filter(({ id, status }) => status !== "pending" && document.getElementById(`order-${id}`))
    .map(({ id }) => `order-${id}`);
  if (!ids.length) return;
  for (const id of ids) decided.add(id);
  emit("queue:before");
  removeRows(document, ids);
  emit("queue:after");
  setTimeout(() => ids.filter((id) => decided.delete(id)).length && redraw(), DECIDED_FOR);
});
