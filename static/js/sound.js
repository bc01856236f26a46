// Every sound, made with Web Audio. A browser allows sound only once its page has been touched.
import { all, emit, listen, memory, one } from "./dom.js";

const SILENT = 0.0001;
const ECHO = 1500; // the same sound, asked for again within this many milliseconds, is played once
const lastPlayed = new Map();
let audio, output;

/** The tent's screen is silent until it is switched on. A phone always sounds its own call to arms. */
export const isOn = () => (one("body.screen") ? Boolean(memory.get("sound")) : Boolean(one("body.player")));
export const isAudible = () => isOn() && audio?.state === "running";

export async function wake() {
  if (!isOn()) return;
  if (!audio) {
    audio = new AudioContext();
    audio.onstatechange = () => emit("sound:changed");
    output = new DynamicsCompressorNode(audio);
    output.connect(audio.destination);
  }
  await audio.resume();
}
for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, wake, true);

/** Plays a source through a filter. It swells for `attack` seconds, holds for `hold`, and dies away by `length`. */
function voice(source, after, { length, volume, attack = 0.005, hold = 0, filter = { frequency: 8000 } }) {
  const start = audio.currentTime + after;
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack);
  level.gain.setValueAtTime(volume, start + attack + hold).exponentialRampToValueAtTime(SILENT, start + length);
  source.connect(new BiquadFilterNode(audio, filter)).connect(level).connect(output);
  source.start(start);
  source.stop(start + length);
}

function tone(after, type, from, to, glide) {
  const source = new OscillatorNode(audio, { type, frequency: from });
  const start = audio.currentTime + after;
  source.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + glide);
  return source;
}

function knock(after, frequency, length, volume) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  voice(new AudioBufferSourceNode(audio, { buffer }), after, { length, volume, attack: 0.001, filter: { type: "bandpass", frequency, Q: 2 } });
}

/** Notes are `[hertz, start, seconds]`. Two pipes, slightly apart and sliding up to the note, sound like brass. */
function brass(...notes) {
  for (const [pitch, after, hold] of notes) {
    for (const apart of [0.997, 1.003]) {
      const shape = { length: hold + 0.6, volume: 0.25, attack: 0.05, hold, filter: { frequency: pitch * 4, Q: 3 } };
      voice(tone(after, "sawtooth", pitch * 0.93, pitch * apart, 0.07), after, shape);
    }
  }
}

function drum(...beats) {
  for (const after of beats) {
    voice(tone(after, "triangle", 190, 60, 0.16), after, { length: 0.9, volume: 0.9 });
    knock(after, 400, 0.2, 0.9);
  }
}

function bell(pitch, ...strokes) {
  for (const after of strokes) {
    for (const [overtone, length] of [[0.5, 4], [1, 3.5], [1.19, 2.5], [2, 2], [2.76, 1.2]]) {
      voice(tone(after, "sine", pitch * overtone, pitch * overtone, 1), after, { length, volume: length / 20 });
    }
  }
}

const SOUNDS = {
  horn: () => brass([294, 0, 0.25], [440, 0.4, 0.9]),
  fanfare() {
    brass([294, 0, 0.06], [294, 0.18, 0.06], [294, 0.36, 0.06], [392, 0.54, 0.35], [494, 1.05, 0.15], [587, 1.35, 1], [392, 1.35, 1]);
    drum(0.54, 1.35);
  },
  accord: () => brass([196, 0, 1.8], [294, 0.35, 1.45], [494, 0.7, 1.1]),
  drums: () => drum(0, 0.45, 0.68, 0.9, 1.35, 1.8, 2.03, 2.25),
  knell() {
    drum(0, 1.4);
    bell(196, 0, 1.4);
  },
  bell: (strokes = 1) => bell(523, ...Array.from({ length: strokes }, (_, index) => index * 0.7)),
  dice: () => [0, 0.05, 0.13, 0.18, 0.29, 0.36, 0.5, 0.57].forEach((after) => knock(after, 1800 + Math.random() * 1800, 0.06, 2.4 - after * 3)),
  tick: () => knock(0, 1100, 0.09, 2.5),
};

export function sound(name, count) {
  if (!isAudible() || (name !== "tick" && Date.now() - lastPlayed.get(name) < ECHO)) return;
  lastPlayed.set(name, Date.now());
  SOUNDS[name](count);
}

// A horn sounds each time the players are called.
const calls = () => all("[data-horn]").map((call) => call.dataset.horn);
let heard = calls();
listen("slots:after", () => {
  if (calls().some((call) => !heard.includes(call))) sound("horn");
  heard = calls();
});
