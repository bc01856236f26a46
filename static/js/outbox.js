// Everything sent waits here, across reloads, until the server has answered. Its key makes sending twice harmless.
import { all, emit, headers, listen, memory, on, one } from "./dom.js";
import { sentence, toast } from "./toasts.js";

// An order left unsent on a phone must not be played at the next event.
const TOO_OLD = 6 * 3600 * 1000;
const waiting = new Map();
let sending = false;
let retry;

// crypto.randomUUID is missing on plain http.
const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
export const queued = () => memory.get("outbox") ?? [];

/** Resolves to `{ok, answer}` once the server has answered, however long that takes. */
export function send(route, body) {
  const item = { key: newKey(), route, body, at: Date.now() };
  memory.set("outbox", [...queued(), item]);
  emit("outbox:queued");
  const answered = new Promise((resolve) => waiting.set(item.key, resolve));
  show(document.body.dataset.connection === "lost");
  flush();
  return answered;
}

async function flush() {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  try {
    for (let item; (item = queued()[0]); ) {
      const result = Date.now() - item.at > TOO_OLD ? { answer: { message: sentence("tooOld") } } : await post(item);
      finish(item.key, result);
    }
    show(false);
  } catch (error) {
    show(true, error.reason, error.failing);
    retry = setTimeout(flush, 2000);
  } finally {
    sending = false;
  }
}

function finish(key, result) {
  const item = queued().find((other) => other.key === key);
  memory.set("outbox", queued().filter((other) => other.key !== key));
  if (item) emit("outbox:answered", { body: item.body, ...result });
  if (waiting.has(key)) waiting.get(key)(result);
  else if (!result.ok) toast(result.answer.message, { problem: true });
  waiting.delete(key);
}

async function post({ key, route, body }) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), 10000);
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { ...headers(), "Content-Type": "application/json", "Idempotency-Key": key },
      body: JSON.stringify(body),
      signal: controller.signal,
    });
    // What a proxy answers is not JSON.
    const answer = await response.json().catch(() => null);
    if (!answer || response.status === 429 || response.status >= 500) {
      throw Object.assign(new Error("not now"), { reason: answer?.message, failing: response.status === 500 && key });
    }
    if (response.status === 401) emit("seat:gone");
    return { ok: response.ok, answer };
  } finally {
    clearTimeout(timer);
  }
}

/** `failing` is the key of an order on which the server itself fails. It may do so for ever, and hold up the rest. */
function show(stuck, reason = "", failing = "") {
  Object.assign(one("#outbox button"), { hidden: !failing, value: failing });
  one("#outbox span").textContent = reason;
  hideRepeatedReason();
  one("#outbox").hidden = !stuck || !queued().length;
  one("#outbox b").textContent = queued().length;
}

function hideRepeatedReason() {
  const reason = one("#outbox span");
  reason.hidden = all(".trouble").some((band) => band.textContent === reason.textContent);
}

listen("slots:after", hideRepeatedReason);
on("click", "#outbox button", (button) => {
  finish(button.value, { answer: { message: button.dataset.done } });
  show(false);
  flush();
});
listen("live:connected", flush);
flush();
