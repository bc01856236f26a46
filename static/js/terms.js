// A tap on a term explains it, in a dialog that leaves an open panel as it is.
import { htmlElement, listen, on } from "./dom.js";
import { sentence, toast } from "./toasts.js";

const dialog = document.body.appendChild(htmlElement("dialog", { id: "term" }));
dialog.setAttribute("aria-labelledby", "term-title");

on("click", "[data-term]", async (term) => {
  // A price on a button is part of that button.
  if (term.parentElement.closest("button, a, summary, label")) return;
  const response = await fetch(`panel/term?key=${encodeURIComponent(term.dataset.term)}`).catch(() => null);
  if (!response) return toast(sentence("offline"), { problem: true });
  if (!response.ok) return;
  dialog.innerHTML = await response.text();
  if (!dialog.open) dialog.showModal();
});
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
dialog.addEventListener("keydown", (event) => event.stopPropagation());
listen("back", () => dialog.close());
