import { all, fromTemplate, listen, one } from "./dom.js";

const list = one("#toasts");

/** A problem or a piece of news stays long enough to be read. `force` adds the ORGA's button to override the rule. */
export function toast(message, { problem = false, news = false, force } = {}) {
  const note = fromTemplate("#toast");
  note.classList.toggle("problem", problem);
  note.classList.toggle("news", news && !problem);
  one("p", note).append(...[message].flat());
  if (force) one("[data-force]", note).onclick = force;
  else one("[data-force]", note).remove();
  note.onclick = () => note.remove();
  removeToast(message);
  list.replaceChildren(...list.querySelectorAll(problem ? ".problem:last-child" : ".problem"), note);
  setTimeout(() => note.remove(), problem || news ? 12000 : 2200);
}

function removeToast(message) {
  for (const words of all(".toast p", list)) if (words.textContent === message) words.parentElement.remove();
}
listen("live:connected", () => removeToast(sentence("offline")));

export const clearToasts = () => list.replaceChildren();
export const sentence = (name) => list.dataset[name];

// A confirmation must not hide what the next tap opens.
addEventListener("pointerdown", () => one(".toast:not(.problem, .news)", list)?.remove());
