// Everything sent waits here, across reloads, until the server has answered. Its key makes sending twice harmless.
import { emit, headers, listen, memory, one } from "./dom.js";
import { sentence, toast } from "./toasts.js";

// An order found in a pocket at the next event must not be played.
const TOO_OLD = 6 * 3600 * 1000;
const waiting = new Map();
let sending = false;
let retry;

// crypto.randomUUID is missing on plain http.
const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
const kept = () => memory.get("outbox") ?? [];

/** Resolves to `{ok, answer}` once the server has answered, however long that takes. */
export function send(route, body) {
  const item = { key: newKey(), route, body, at: Date.now() };
  memory.set("outbox", [...kept(), item]);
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
    for (let item; (item = kept()[0]); ) {
      const result = Date.now() - item.at > TOO_OLD ? { answer: { message: sentence("tooOld") } } : await post(item);
      memory.set("outbox", kept().filter((other) => other.key !== item.key));
      if (waiting.has(item.key)) waiting.get(item.key)(result);
      else if (!result.ok) toast(result.answer.message, { problem: true });
      waiting.delete(item.key);
    }
    show(false);
  } catch (error) {
    show(true, error.reason);
    retry = setTimeout(flush, 2000);
  } finally {
    sending = false;
  }
}

async function post({ key, route, body }) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 10000);
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { ...headers(), "Content-Type": "application/json", "Idempotency-Key": key },
      body: JSON.stringify(body),
      signal: patience.signal,
    });
    if (response.status === 429 || response.status > 500) {
      throw Object.assign(new Error("not now"), { reason: (await response.json()).message });
    }
    if (response.status === 401) emit("seat:gone");
    return { ok: response.ok, answer: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}

function show(stuck, reason = "") {
  one("#outbox span").textContent = reason;
  one("#outbox").hidden = !stuck || !kept().length;
  one("#outbox b").textContent = kept().length;
}

listen("live:connected", flush);
flush();
