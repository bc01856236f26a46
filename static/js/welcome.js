// The welcome card: it opens at a device's first visit, and its steps lead to where an order is given.
import { bringIntoView } from "./board.js";
import { all, emit, listen, memory, on, one } from "./dom.js";
import { tap } from "./moves.js";
import { closePanel, openPanel } from "./panels.js";
import { showTab } from "./tabs.js";

function leave(tab) {
  closePanel();
  emit("back"); // a move that was begun would change what a tap means
  showTab(tab);
}

on("click", "[data-lead-place]", ({ dataset: { leadPlace: place } }) => {
  leave("map");
  tap(place);
  const piece = one(`.sheet .token[data-place="${CSS.escape(place)}"]`);
  const cover = all(".over-map, .dock, .tabs").find((each) => each.offsetParent);
  // After the map has taken its place, if another tab was open.
  if (piece) requestAnimationFrame(() => bringIntoView(piece, cover));
});

on("click", "[data-lead-panel]", ({ dataset }) => openPanel(dataset.leadPanel));

on("click", "[data-lead-button]", ({ dataset }) => {
  const button = all(dataset.leadButton).find((each) => !each.disabled && !each.closest("#panel"));
  leave(button?.closest("[data-pane]")?.dataset.pane ?? "map");
  if (!button) return;
  button.closest("details")?.setAttribute("open", "");
  button.scrollIntoView({ block: "center" });
  button.focus({ preventScroll: true });
  // Not a class, which the next push would remove.
  const glow = (size) => ({ boxShadow: `0 0 0 ${size}px #e9b949, 0 0 0 ${size + 2}px #7a5200` });
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  button.animate([glow(3), glow(still ? 3 : 7), glow(3)], { duration: 1000, iterations: 5 });
});

listen("panel:shown", () => one("#welcome") && memory.set("welcomed", true));
if (one("[data-first-visit]") && !memory.get("welcomed") && !one("#panel.htmx-request")) openPanel("panel/welcome");
