// Sounds a horn each time the players are called. A browser allows sound only once its page has been touched.
import { all, listen } from "../js/dom.js";

const NOTES = [[294, 0, 0.35], [440, 0.4, 0.9]]; // hertz, start and length in seconds
const calls = () => all("[data-horn]").map((call) => call.dataset.horn);
const heard = new Set(calls());
let audio;

for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, () => {
    if (document.body.matches(".player, .screen")) (audio ??= new AudioContext()).resume();
  }, true);
}

function sound() {
  for (const [frequency, after, length] of NOTES) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: "sawtooth", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.4, start, 0.03);
    volume.gain.setTargetAtTime(0, start + length - 0.1, 0.03);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

listen("slots:after", () => {
  const now = calls();
  if (audio && now.some((call) => !heard.has(call))) sound();
  heard.clear();
  for (const call of now) heard.add(call);
});
