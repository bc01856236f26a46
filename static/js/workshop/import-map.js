// The preview of an imported map: its shapes can be tapped, and its list keeps its place.
import { listen, on, one } from "../dom.js";

let scrolled = 0;

on("click", "[data-shape]", (shape) => document.getElementById(`shape-${shape.dataset.shape}`).click());
on("input", "#gap", (slider) => {
  const digits = { minimumFractionDigits: 1 };
  one('output[for="gap"]').value = slider.valueAsNumber.toLocaleString(document.documentElement.lang, digits);
});
listen("htmx:beforeSwap", () => { scrolled = one(".candidates")?.scrollTop ?? 0; });
listen("htmx:afterSwap", () => one(".candidates")?.scrollTo(0, scrolled));
