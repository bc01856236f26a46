// Sends edits one after the other, so that they reach the campaign in the order that they were made.
import { postJson } from "../dom.js";
import { clearToasts, sentence, toast } from "../toasts.js";

let last = Promise.resolve();

/** Resolves to the answer, or to nothing once the refusal is shown. `body` may be a function, read at its turn. */
export function send(route, body) {
  last = last.then(async () => {
    const sent = typeof body === "function" ? body() : body;
    if (!sent) return null;
    document.body.classList.add("sending");
    try {
      const post = (more) => postJson(route, { ...sent, ...more });
      const allowed = /^(edits|save-\w+|undo|redo)\b/.test(route) ? { may_lapse: 0 } : {};
      let response = await post(allowed);
      // Only the server knows what was played or declared since this page was opened.
      while (response.status === 409) {
        const { code, message, lapsing } = await response.clone().json();
        if (code !== "past_play" && !lapsing) break;
        if (!confirm(lapsing ? `${message}\n\n${sentence("goOn")}` : message)) return null;
        response = await post(Object.assign(allowed, lapsing ? { may_lapse: lapsing } : { past_play: true }));
      }
      if (response.redirected) return location.reload(); // signed out meanwhile
      const answer = await response.json();
      if (response.ok) {
        clearToasts();
        return answer;
      }
      toast(answer.message, { problem: true });
    } catch {
      toast(sentence("offline"), { problem: true });
    } finally {
      document.body.classList.remove("sending");
    }
    return null;
  });
  return last;
}
