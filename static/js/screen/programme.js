// Decides what the screen stages and when: new moments in turn, the ORGA's cues, and the gazette in a quiet spell.
import { all, fetchText, fromTemplate, listen, on, one } from "../dom.js";
import { aim, clear, readingSeconds, show } from "./theatre.js";

const MOST_WAITING = 8; // past this, the least important are left to the list of news
const HURRIED = 0.7; // of its time, for a short moment that has several behind it
const LONGEST_WAIT = 180_000; // behind a scene or the curtain
const LONGEST_MAP_PLAY = 15_000;
const BREATH = 1500; // to read the dice, or see where the armies have stopped
const DOUBLE_TAP = 1500; // a second skip this soon is a slip of the finger, or another ORGA with the same idea
const QUIET_SPELL = 120_000;
const LONGEST_QUIET_SECONDS = 60;

// An act is `{id, element, seconds, rank, since}`. A gazette has no id.
let waiting = [];
let playing = null;
let timer, quietTimer;
let catchingUp = false;
let lastSkip = 0;

const listed = () => new Map(all("#slot-moments template").map((each) => [each.dataset.moment, each]));
const cue = () => one("#cue")?.dataset ?? {};
const isTaken = () => Boolean(one("#finale, #curtain, [data-scene]"));
const isWatched = () => (one(".over-map[open]") && one(".fray")) || one(".countdown.pressing:not(.over), .panel-frame:not([hidden])");
const isBusy = () => playing || waiting.length || isTaken() || isWatched();
let known = listed();
let lastCue = cue().number;

function actOf(template) {
  const { moment: id, seconds, rank } = template.dataset;
  return { id, element: template.content.firstElementChild, seconds: Number(seconds), rank: Number(rank), since: Date.now() };
}

/** How long armies will still be marching, or dice rolling. */
function mapPlay() {
  const left = one('[data-pane="map"]').getAnimations({ subtree: true })
    .filter((each) => !(each instanceof CSSTransition))
    .map((each) => each.effect.getComputedTiming().endTime - each.currentTime);
  return Math.max(0, ...left.filter((time) => time > 0 && time < LONGEST_MAP_PLAY).map((time) => time + BREATH));
}

function next() {
  clearTimeout(timer);
  waiting = waiting.filter(({ since }) => Date.now() - since < LONGEST_WAIT);
  playing = isTaken() ? null : waiting.shift();
  if (!playing) return clear();
  const seconds = playing.seconds * (waiting.length > 2 && playing.seconds < 10 ? HURRIED : 1);
  show(playing.element.cloneNode(true), seconds);
  timer = setTimeout(finish, seconds * 1000);
}

function finish() {
  next();
  awaitQuiet();
}

function skipOne() {
  if (!playing || Math.abs(Date.now() - lastSkip) < DOUBLE_TAP) return;
  lastSkip = Date.now();
  finish();
}

/** A new moment that is cut short plays again afterwards. */
function playNow(act) {
  if (playing && !playing.cutsIn) waiting.unshift(playing);
  waiting = [{ ...act, cutsIn: true }, ...waiting.filter(({ id, cutsIn }) => !cutsIn && id !== act.id)];
  next();
}

/** The gazette of a turn, or of the last one. Null when there is none, or no connection. */
async function gazette(turn) {
  const address = `gazette${turn ? `?turn=${turn}` : ""}`;
  const html = await fetchText(address);
  if (!html) return null;
  const element = fromTemplate("#gazette-stand");
  one(".words", element).innerHTML = html;
  return { element, seconds: 10 + readingSeconds(element), rank: 0, since: Date.now() };
}

async function follow({ skip, replay, gazette: turn, number }) {
  if (skip === "one") return skipOne();
  if (skip) {
    waiting = [];
    return finish();
  }
  const act = replay ? known.has(replay) && actOf(known.get(replay)) : await gazette(turn);
  if (act && number === lastCue) playNow(act);
}

function awaitQuiet() {
  clearTimeout(quietTimer);
  const mine = setTimeout(async () => {
    const act = !isBusy() && !document.hidden && (await gazette());
    if (mine !== quietTimer) return;
    if (act && !isBusy()) playNow({ ...act, seconds: Math.min(act.seconds, LONGEST_QUIET_SECONDS), fillsQuiet: true });
    else awaitQuiet();
  }, QUIET_SPELL);
  quietTimer = mine;
}

function takeNewMoments(isLive) {
  const before = known;
  known = listed();
  // An undo makes room in the list for an older moment, which is not new.
  const oldest = Math.min(...[...before.values()].map(({ dataset }) => dataset.position));
  const fresh = [...known].filter(([id, { dataset }]) => !before.has(id) && !(before.size && dataset.position < oldest));
  if (isLive) waiting.push(...fresh.map(([, template]) => actOf(template)));
  waiting = waiting.filter(({ id }) => !id || known.has(id));
  const kept = [...waiting].sort((a, b) => a.rank - b.rank).slice(0, MOST_WAITING);
  waiting = waiting.filter((act) => kept.includes(act));
}

listen("slots:renewed", () => { catchingUp = true; });
listen("slots:after", () => {
  const isLive = !catchingUp && !document.hidden;
  const isCued = cue().number !== lastCue;
  catchingUp = false;
  lastCue = cue().number;
  takeNewMoments(isLive);
  if (one("#finale")) waiting = [];
  if (playing && (isTaken() || playing.fillsQuiet || (playing.id && !known.has(playing.id)))) {
    clearTimeout(timer);
    playing = null;
    clear();
  }
  if (!playing) {
    clearTimeout(timer);
    // After the other listeners, which set the pieces moving.
    timer = setTimeout(() => { timer = setTimeout(next, waiting.length ? mapPlay() : 0); });
  }
  if (isCued && isLive && lastCue) follow({ ...cue() });
  awaitQuiet();
});
on("click", "#theatre", skipOne);
listen("back", skipOne);
listen("board:moved", aim);
addEventListener("pointerdown", awaitQuiet);
awaitQuiet();
