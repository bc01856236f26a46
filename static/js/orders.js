// Buttons and forms that carry `data-post`.
import { askForDice, restoreDice, stopAsking, takeDice } from "./dice.js";
import { emit, on, one } from "./dom.js";
import { read, markSaved } from "./forms.js";
import { send } from "./outbox.js";
import { closePanel, openPanel } from "./panels.js";
import { clearToasts, sentence, toast } from "./toasts.js";

export const DOUBLE_TAP = 450;
let lastTap = {};

/** An answer names the step that is on screen, so that it cannot answer a later one. */
function withStep(route, body) {
  const steps = one("#steps");
  const step = route === "orders" && steps && JSON.parse(steps.textContent)[body.by ?? steps.dataset.own]?.[body.order];
  return step ? { step, ...body } : body;
}

/** What is left of a plan once its first orders are played. */
const restOf = (body, played) => (body.ids ? { ids: body.ids.slice(played) } : { orders: body.orders.slice(played) });

/**
 * Resolves to whether the server took it. It may take it later, once the ORGA has given dice or forced it:
 * `done` is called either way, and `reread` gives what its form holds by then. `taken` are dice taken earlier.
 * `question` is asked first: on the console, together with the list of the orders that would lapse.
 */
export async function submit(route, given, options = {}, taken = null) {
  const body = withStep(route, given);
  const again = async (more) => submit(route, { ...body, ...(await options.reread?.()), ...more }, options);
  const warns = one("body.console") && /^(orders|plans)$|approve$/.test(route);
  const question = "may_lapse" in body ? "" : options.question;
  if (question && !warns && !confirm(question)) return false;
  const { dice } = body.dice ? body : taken ?? takeDice(route, body, options.rolls);
  const warnFirst = warns ? { may_lapse: question ? -1 : 0 } : {};
  clearToasts();
  const { ok, answer } = await send(route, { ...warnFirst, ...body, dice });
  if (!ok) {
    if (answer.dice) askForDice(answer.dice, { route, body }, again);
    else if (dice) restoreDice(dice);
    if (answer.code === "would_lapse") {
      return confirm(`${answer.message}\n\n${question || sentence("goOn")}`.trim()) && again({ may_lapse: answer.lapsing });
    }
    if (answer.code === "too_late") stopAsking(route, body);
    const force = answer.waivable && !route.startsWith("plans") && (() => again({ force: true }));
    if (!answer.dice) toast(answer.message, { problem: true, force });
    return false;
  }
  stopAsking(route, body);
  const declared = answer.orders?.at(-1) ?? answer;
  if (answer.dice) {
    const rest = restOf(body, answer.orders.length);
    askForDice(answer.dice, { route, body: rest }, (more) => submit(route, { ...rest, ...more }));
  } else if (answer.dice_left?.length) {
    restoreDice(answer.dice_left);
    toast(`${answer.stopped} ${sentence("diceLeft")} ${answer.dice_left.join(" ")}`, { problem: true });
  } else if (answer.stopped) toast(answer.stopped, { problem: true });
  else if (declared.status === "pending") toast(`${sentence(answer.draft ? "drafted" : "sent")} ${declared.sentence}`);
  emit("order:sent", { route, body, answer });
  options.done?.(answer);
  return true;
}

/** By position, since a push may put another button under the finger between the two taps. */
export function doubleTap(event) {
  const { timeStamp, clientX, clientY, isTrusted } = event;
  const near = Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < 12;
  if (isTrusted && near && timeStamp - lastTap.timeStamp < DOUBLE_TAP) return true;
  lastTap = { timeStamp, clientX, clientY };
  return false;
}

// A key's click has no position, so only another key in between tells two orders from one given twice.
addEventListener("keydown", ({ key }) => {
  if (key !== "Enter" && key !== " ") lastTap = {};
}, true);

// Nor is a form that was changed in between sent twice.
addEventListener("input", () => { lastTap = {}; }, true);

function finish(element) {
  if (element.dataset.then) openPanel(element.dataset.then);
  else if (element.closest("[data-once]")) closePanel();
  else if (element.matches("details.fold > form")) {
    element.parentElement.open = false;
    one("summary", element.parentElement).focus();
  }
}

on("click", "button[data-post]", async (button, event) => {
  const { post, body, confirm: question } = button.dataset;
  if (doubleTap(event)) return;
  await submit(post, JSON.parse(body), { question, rolls: "rolls" in button.dataset, done: () => finish(button) });
});

// Enter in a field clicks the form's button too.
on("click", "form[data-post] button", (button, event) => {
  if (button.type === "submit" && doubleTap(event)) event.preventDefault();
});

on("submit", "form[data-post]", async (form, event) => {
  event.preventDefault();
  if (form.busy) return;
  form.busy = true;
  const { post, body } = form.dataset;
  const done = () => {
    markSaved(form);
    emit("form:sent");
    finish(form);
  };
  // A push may have made it the form of another round or place.
  const reread = () => (form.isConnected && form.dataset.body === body ? read(form, event.submitter) : {});
  try {
    await submit(post, await read(form, event.submitter), { rolls: "rolls" in form.dataset, done, reread });
  } catch (error) {
    toast(error.message, { problem: true });
  } finally {
    form.busy = false;
  }
});
