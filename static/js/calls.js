// The game is waiting for this seat, or has something to tell it whatever pane is open.
import { all, listen } from "./dom.js";
import { toast } from "./toasts.js";

export const title = document.title;
const calls = () => all("[data-call]").map((element) => element.dataset.call);
const notices = () => all("[data-notice]");
let heard = { calls: calls(), notices: notices().map((element) => element.id) };

/** A notice with no words of its own shows its content. */
function tell(notice) {
  const message = notice.dataset.notice || [...notice.cloneNode(true).childNodes];
  toast(message, { problem: "problem" in notice.dataset, news: true });
}

function ring() {
  const now = calls();
  document.title = now.length ? `★ ${now[0]} · ${title}` : title;
  if (now.some((call) => !heard.calls.includes(call)) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.([200, 100, 200]);
  }
  for (const notice of notices()) {
    if (!heard.notices.includes(notice.id)) tell(notice);
  }
  heard = { calls: now, notices: notices().map((element) => element.id) };
}
listen("slots:after", ring);
ring();
