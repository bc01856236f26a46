import { one } from "./dom.js";

const list = one("#toasts");

/** A problem stays until it is read. `force` adds the ORGA's button to go past the rule. */
export function toast(message, { problem = false, force } = {}) {
  const note = one("#toast").content.firstElementChild.cloneNode(true);
  note.classList.toggle("problem", problem);
  one("p", note).textContent = message;
  if (force) one("[data-force]", note).onclick = force;
  else one("[data-force]", note).remove();
  note.onclick = () => note.remove();
  list.replaceChildren(...list.querySelectorAll(problem ? ".problem:last-child" : ".problem"), note);
  setTimeout(() => note.remove(), problem ? 12000 : 2200);
}

export const clearToasts = () => list.replaceChildren();
export const sentence = (name) => list.dataset[name];
