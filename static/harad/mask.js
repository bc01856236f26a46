// Hides the console's secrets from people looking over a shoulder. The style sheet does the hiding.
import { memory, on, one } from "../js/dom.js";

function mask(masked) {
  document.body.classList.toggle("masked", masked);
  one("#mask").setAttribute("aria-pressed", masked);
  memory.set("masked", masked);
}
on("click", "#mask", () => mask(!document.body.classList.contains("masked")));
mask(Boolean(memory.get("masked")));
