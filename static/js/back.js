// Escape, or a phone's back button, closes whatever is open. The button leaves the page only if it is pressed again.
import { emit, on, one } from "./dom.js";
import { closePanel } from "./panels.js";
import { showHomeTab } from "./tabs.js";
import { clearToasts } from "./toasts.js";

const HANDLED = "in-page";

function closeAll() {
  one(".menu").open = false;
  clearToasts();
  closePanel();
  emit("back");
}

addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  if (target.matches("input, select, textarea")) target.blur();
  closeAll();
});

if (window === top) {
  // Browsers skip a step of history that no tap asked for.
  on("click", "body", () => history.state === HANDLED || history.pushState(HANDLED, ""));
  addEventListener("popstate", () => {
    closeAll();
    showHomeTab();
  });
}
