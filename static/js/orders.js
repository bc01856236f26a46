// Buttons and forms that carry `data-post`.
import { emit, on, one } from "./dom.js";
import { read, settle } from "./forms.js";
import { send } from "./outbox.js";
import { closePanel, openPanel } from "./panels.js";
import { clearToasts, sentence, toast } from "./toasts.js";

export const DOUBLE_TAP = 450;
let lastTap = {};

/** Resolves to whether the server took it. Faces typed by the ORGA go with the next order that could roll. */
export async function submit(route, body, { rolls = false } = {}) {
  const dice = one("#dice");
  const mayRoll = rolls || route.endsWith("approve") || route === "plans" || (route === "orders" && body.by);
  const faces = mayRoll && dice?.value.trim();
  // Emptied at once, since the next roll may be typed before the answer comes.
  if (faces) dice.value = "";
  clearToasts();
  const { ok, answer } = await send(route, faces ? { ...body, dice: faces } : body);
  if (!ok) {
    if (faces && !dice.value) {
      // Selected, so that the next faces replace them instead of following them.
      dice.value = faces;
      dice.setSelectionRange(0, faces.length);
    }
    const force = answer.waivable && !route.startsWith("plans") && (() => submit(route, { ...body, force: true }, { rolls }));
    toast(answer.message, { problem: true, force });
    return false;
  }
  const declared = answer.orders?.at(-1) ?? answer;
  if (answer.stopped) toast(answer.stopped, { problem: true });
  else if (declared.status === "pending") toast(`${sentence("sent")} ${declared.sentence}`);
  emit("order:sent", { route, body });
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
  if (doubleTap(event) || (question && !confirm(question))) return;
  if (await submit(post, JSON.parse(body), { rolls: "rolls" in button.dataset })) finish(button);
});

on("submit", "form[data-post]", async (form, event) => {
  event.preventDefault();
  if (form.busy) return;
  form.busy = true;
  try {
    if (await submit(form.dataset.post, await read(form, event.submitter), { rolls: "rolls" in form.dataset })) {
      settle(form);
      emit("form:sent");
      finish(form);
    }
  } catch (error) {
    toast(error.message, { problem: true });
  } finally {
    form.busy = false;
  }
});
