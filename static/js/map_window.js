// Gives the console's map the whole window, and keeps its names large enough to read there.
import { listen, on, one } from "./dom.js";

const sheet = one(".board .sheet");
const isOn = () => document.body.classList.contains("map-only");

function toggle(wanted = !isOn()) {
  if (wanted === isOn()) return;
  document.body.classList.toggle("map-only", wanted);
  one("#whole-window").setAttribute("aria-pressed", wanted);
  one('[data-zoom="fit"]').click();
}

on("click", "#whole-window", () => toggle());
listen("board:moved", () => {
  if (isOn()) sheet.style.setProperty("--scale", (sheet.getBoundingClientRect().width / sheet.offsetWidth).toFixed(2));
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input:not(#dice), select, textarea")) return;
  if (key === "escape" && one(".panel-frame").hidden) return toggle(false);
  // The queue is out of sight, so a shortcut only brings it back.
  if (key !== "g" && !(isOn() && /^([a-km-z\d]|arrow\w+)$/.test(key))) return;
  if (!event.repeat) toggle();
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
