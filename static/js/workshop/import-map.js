// The preview of an imported map: its shapes can be tapped, and its list keeps its place.
import { listen, on, one } from "../dom.js";

let before = {};
const listed = () => one('[name="answer:shapes"]')?.value;

on("click", "[data-shape]", (shape) => document.getElementById(`shape-${shape.dataset.shape}`).click());
on("input", "#gap", (slider) => {
  const digits = { minimumFractionDigits: 1 };
  one('output[for="gap"]').value = slider.valueAsNumber.toLocaleString(document.documentElement.lang, digits);
});
listen("htmx:beforeSwap", () => { before = { list: listed(), top: one(".candidates")?.scrollTop }; });
listen("htmx:afterSwap", () => listed() === before.list && one(".candidates")?.scrollTo(0, before.top));
