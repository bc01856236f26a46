// Toasts, the page's title and a vibration, when the game waits for this seat or has news for it.
import { all, listen, memory } from "./dom.js";
import { toast } from "./toasts.js";

export const title = document.title;
const calls = () => all("[data-call]").map((element) => element.dataset.call);
const notices = () => all("[data-notice]");
const isProblem = (notice) => "problem" in notice.dataset && notice.dataset.notice;
const MOST_AT_ONCE = 4;
// An order's problem is shown even if it arose while the page was closed.
const shownBefore = memory.get("told");
const isOld = (notice) => !shownBefore || !isProblem(notice) || shownBefore.includes(notice.id);
let seen = { calls: calls(), notices: notices().filter(isOld).map((element) => element.id) };

/** A notice with no words of its own shows its content. */
function showNotice(notice) {
  const message = notice.dataset.notice || [...notice.cloneNode(true).childNodes];
  toast(message, { problem: "problem" in notice.dataset, news: true });
}

/** In one toast, since a later one would push the first away. */
function showProblems(problems) {
  const lines = problems.slice(0, MOST_AT_ONCE).map((notice) => notice.dataset.notice);
  if (problems.length > MOST_AT_ONCE) lines.push(`+ ${problems.length - MOST_AT_ONCE}`);
  toast(lines.flatMap((line) => [document.createElement("br"), line]).slice(1), { problem: true, news: true });
}

function notify() {
  const now = calls();
  document.title = now.length ? `★ ${now[0]} · ${title}` : title;
  if (now.some((call) => !seen.calls.includes(call)) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.([200, 100, 200]);
  }
  const fresh = notices().filter((notice) => !seen.notices.includes(notice.id));
  for (const notice of fresh) if (!isProblem(notice)) showNotice(notice);
  if (fresh.some(isProblem)) showProblems(fresh.filter(isProblem));
  memory.set("told", notices().filter(isProblem).map((notice) => notice.id));
  seen = { calls: now, notices: notices().map((element) => element.id) };
}
listen("slots:after", notify);
notify();
