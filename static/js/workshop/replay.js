// The slider. It asks for one moment at a time, and skips those that the slider has already passed.
import "../board.js";
import { emit, morph, on, one } from "../dom.js";
import { sentence, toast } from "../toasts.js";

const PAUSE = 900;
const form = one("#replay");
const slider = one('[type="range"]', form);
const play = one("[data-play]");
const stops = JSON.parse(form.dataset.stops);
const wanted = () => String(new URLSearchParams([["at", stops[slider.value]], ...new FormData(form)]));
const playing = () => play.getAttribute("aria-pressed") === "true";
let loading, timer;

slider.value = stops.indexOf(Number(form.dataset.at));

async function show() {
  if (loading) return;
  const asked = (loading = wanted());
  try {
    const response = await fetch(`?moment&${asked}`, { headers: { Accept: "application/json" } });
    const { board, caption, message } = await response.json();
    if (!response.ok) return toast(message, { problem: true });
    emit("slots:before", []);
    morph(one("#drawn"), board);
    one("#caption").innerHTML = caption;
    emit("slots:after", []);
    history.replaceState(null, "", `?${asked}`);
  } catch {
    toast(sentence("offline"), { problem: true });
  } finally {
    loading = null;
  }
  if (asked !== wanted()) await show();
}

function move(steps) {
  slider.value = Number(slider.value) + steps;
  return show();
}

async function goOn(steps) {
  await move(steps);
  if (slider.value === slider.max) play.setAttribute("aria-pressed", false);
  if (playing()) timer = setTimeout(goOn, PAUSE, 1);
}

form.addEventListener("input", show);
on("click", "[data-move]", ({ dataset }) => move(Number(dataset.move)));
on("click", "[data-play]", () => {
  clearTimeout(timer);
  play.setAttribute("aria-pressed", !playing());
  if (playing()) goOn(slider.value === slider.max ? -stops.length : 1);
});
