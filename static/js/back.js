// A phone's back button first puts away whatever is open, and leaves the page only if it is pressed again.
import { emit, on } from "./dom.js";
import { closePanel } from "./panels.js";
import { showHomeTab } from "./tabs.js";

const HANDLED = "in-page";

if (window === top) {
  // Browsers skip a step of history that no tap asked for.
  on("click", "body", () => history.state === HANDLED || history.pushState(HANDLED, ""));
  addEventListener("popstate", () => {
    closePanel();
    emit("back");
    showHomeTab();
  });
}
