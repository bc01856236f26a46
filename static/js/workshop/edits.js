// Sends edits one after the other, so that they reach the campaign in the order that they were made.
import { headers } from "../dom.js";
import { clearToasts, sentence, toast } from "../toasts.js";

let last = Promise.resolve();

/** Resolves to the answer, or to nothing once the refusal is shown. `body` may be a function, read at its turn. */
export function send(route, body) {
  last = last.then(async () => {
    const sent = typeof body === "function" ? body() : body;
    if (!sent) return null;
    document.body.classList.add("sending");
    try {
      const options = { method: "POST", headers: { ...headers(), "Content-Type": "application/json" } };
      const post = (more) => fetch(route, { ...options, body: JSON.stringify({ ...sent, ...more }) });
      let response = await post();
      // Only the server knows whether orders were played since this page was opened.
      const refusal = response.status === 409 && (await response.clone().json());
      if (refusal.code === "past_play") {
        if (!confirm(refusal.message)) return null;
        response = await post({ past_play: true });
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
