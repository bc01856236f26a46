// The console's real dice: the faces in the field, and the banner that says whose are needed now.
import { fromTemplate, htmlElement, listen, on, one } from "./dom.js";
import { queued } from "./outbox.js";
import { sentence, toast } from "./toasts.js";

const field = one("#dice");
const banner = one("#dice-needed");
// The request that waits for more faces: `{route, body, order, groups, kept, again}`.
let waiting = null;
// A key confirmed the next roll while the faces of the last one were on their way.
let confirmedAhead = false;

const facesIn = (text) => (text.match(/10|\d/g) ?? []).map((digits) => Number(digits) || 10);
// Spaced where a 1 and a 0 would otherwise be read as one ten.
const written = (faces) => faces.map((face) => face % 10).join("").replace(/1(?=0)/g, "1 ");

/** The same order of the queue, alone or at the head of its plan; or the same order of the ORGA's own. */
export function isWaiting(route, body) {
  if (!waiting) return false;
  if (waiting.order && route.endsWith("approve")) return route.includes(waiting.order) || body.ids?.[0] === waiting.order;
  const subject = ({ order, by, at, from, to, orders }) => JSON.stringify([order, by, at, from, to, orders]);
  return route === waiting.route && subject(body) === subject(waiting.body);
}

/** Whether faces have gone to the server, which has yet to say what it needs next. */
export const isAnswering = () => queued().some(({ route, body }) => isWaiting(route, body));

/** Takes the typed dice for a request. The field is emptied at once, since the next roll may be typed before the answer. */
export function takeDice(route, body, rolls) {
  if (!field) return {};
  const awaited = isWaiting(route, body);
  if (!(rolls || awaited || route.endsWith("approve") || route === "plans" || (route === "orders" && body.by))) return {};
  const typed = field.value.trim();
  const anothers = !awaited && waiting?.kept && typed.startsWith(waiting.kept);
  if (typed && !anothers) {
    field.value = "";
    return { dice: typed };
  }
  return anothers || one("#real-dice").getAttribute("aria-pressed") === "true" ? { dice: "ask" } : {};
}

/** Puts unused dice back in the field. Those that no roll has yet accepted are selected, so typing replaces them. */
export function restoreDice(faces) {
  const text = typeof faces === "string" ? faces : written(faces);
  if (!/\d/.test(text)) return;
  const since = field.value;
  field.value = since ? `${text} ${since}` : text;
  if (!since) field.setSelectionRange(waiting && text.startsWith(waiting.kept) ? waiting.kept.length : 0, text.length);
  draw();
}

/** `again` sends the request once more, with what it is given added. */
export function askForDice({ order, typed, groups }, request, again) {
  const kept = written(typed);
  const typedAhead = confirmedAhead && /\d/.test(field.value);
  confirmedAhead = false;
  waiting = { ...request, order, groups, kept, again };
  const mayJoin = typed[typed.length - 1] === 1 && groups.some(({ sides }) => sides >= 10);
  field.value = kept + (mayJoin ? " " : "") + field.value;
  draw();
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
  // Once the queue has dropped the row that was played.
  if (typedAhead) queueMicrotask(confirmDice);
}

/** The request went through, or can no longer. */
export function stopAsking(route, body) {
  if (isWaiting(route, body)) close();
}

function close() {
  waiting = null;
  banner.hidden = true;
}

/** Returns whether dice were awaited. Sent at once, faces typed ahead would replace those on their way. */
export function confirmDice() {
  if (isAnswering()) confirmedAhead = true;
  else waiting?.again({});
  return Boolean(waiting);
}

/** The field is selected from the first face that no roll has accepted. */
export function selectDice() {
  field.focus();
  field.setSelectionRange(waiting && field.value.startsWith(waiting.kept) ? waiting.kept.length : 0, field.value.length);
}

function draw() {
  if (!waiting) return;
  const faces = facesIn(field.value);
  one("[data-server-rolls]", banner).hidden = faces.length > 0;
  let current = null;
  const items = waiting.groups.map(({ label, count, sides }) => {
    const item = fromTemplate("#dice-group");
    const own = faces.splice(0, count);
    one("span", item).textContent = label;
    one("b", item).textContent = `${count}d${sides}`;
    for (let index = 0; index < count; index++) {
      const className = `die d${sides}${own[index] ? "" : " blank"}${own[index] > sides ? " wrong" : ""}`;
      item.append(htmlElement("span", { className, textContent: own[index] ?? "" }));
    }
    if (!current && own.length < count) (current = item).setAttribute("aria-current", "step");
    return item;
  });
  const list = one("ol", banner);
  list.replaceChildren(...items);
  banner.hidden = false;
  list.scrollTop = (current ?? items[items.length - 1]).offsetTop - list.clientHeight / 2;
}

if (field) {
  field.addEventListener("input", draw);
  on("click", "#dice-needed [data-confirm-dice]", confirmDice);
  on("click", "#dice-needed [data-server-rolls]", () => waiting.again({ dice: "server" }));
  const forget = () => {
    field.value = "";
    close();
  };
  on("click", "#dice-needed [data-forget-dice]", forget);
  listen("back", forget);
  // After the answer has had its chance to ask for more.
  listen("outbox:answered", () => confirmedAhead && setTimeout(() => {
    if (!confirmedAhead || isAnswering()) return;
    confirmedAhead = false;
    if (/\d/.test(field.value)) toast(sentence("keysDropped"), { problem: true });
  }));
  // Another ORGA decided the order, or its player withdrew it. Its faces stay in the field.
  listen("slots:after", () => {
    if (!waiting?.order || !waiting.route.endsWith("approve") || document.getElementById(`order-${waiting.order}`)) return;
    // The frame of this console's own approval may come before its answer.
    if (isAnswering()) return;
    close();
    field.select();
  });
}
