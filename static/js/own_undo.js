// The undo button is this card's own, and undoing what a colleague did asks first.
import { all, htmlElement, morph, one } from "./dom.js";
import { waitForFrame } from "./early_keys.js";

const seat = location.pathname.split("/")[2];
const slot = one("#slot-undo");

slot.arrange = (html) => {
  const buttons = all("button", htmlElement("template", { innerHTML: html }).content);
  return buttons.filter(({ dataset }) => (dataset.seat ?? seat) === seat).map((button) => button.outerHTML).join("");
};
morph(slot, slot.innerHTML);

addEventListener("click", (event) => {
  const entry = event.target.closest?.("button[data-post]")?.closest("[data-decider]");
  if (entry && entry.dataset.decider !== seat && !confirm(entry.dataset.question)) event.stopPropagation();
}, true);

// Shift+Z is for the latest entry, whoever made it.
addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() !== "z" || !event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input:not(#dice), select, textarea")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const undoLatest = () => (slot.lastElementChild?.click(), true);
  if (!event.repeat && !waitForFrame(undoLatest)) undoLatest();
});
