// Plays the map's history once. A frame lists the board's parts, with null for those that have not changed.
import "../board.js";
import { emit, morph, one } from "../dom.js";

const WHOLE_LENGTH = 30_000;
const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
const frames = JSON.parse(one("#frames").textContent);
const pause = calm ? 2500 : Math.min(1800, Math.max(700, WHOLE_LENGTH / frames.length));
let parts = [];

function show(index) {
  const frame = frames[index];
  const last = index === frames.length - 1;
  parts = frame.parts.map((part, rank) => part ?? parts[rank]);
  // With reduced motion, only the map at the start and at the end of each turn.
  if (calm && index && !last && frames[index + 1].title === frame.title) return show(index + 1);
  emit("slots:before", []);
  morph(one("#drawn"), parts.join(""));
  emit("slots:after", []);
  one("#moment").textContent = frame.title;
  document.body.style.setProperty("--done", last ? 1 : index / (frames.length - 1));
  if (last) document.body.dataset.played = "";
  else setTimeout(show, index ? pause : pause + 1000, index + 1);
}
show(0);
