// After a break, a card tells what happened meanwhile, and rings on the map show where.
import { bringIntoView } from "./board.js";
import { all, listen, memory, morph, on, one } from "./dom.js";
import { isChoosingMove } from "./moves.js";
import { closePanel, openPanel } from "./panels.js";
import { showTab } from "./tabs.js";

const BREAK = 45_000; // a page that is in view and in range gets a frame far more often
const panel = one("#panel");
const clearMarks = () => one(".sheet .change-marks")?.remove();
const FIELDS = "input, select, textarea";
const address = () => `panel/absence?away=${Math.max(0, Math.round(Date.now() - memory.get("missed")))}`;
let reading = false;

/** The card waits for a move or a form that has been begun, wherever it is. */
const isBusy = () => isChoosingMove() || one(FIELDS, panel) || all(FIELDS).some((field) => field.edited && field.offsetParent);

/** `looked` is when the page last showed the present. `missed` is the start of a break not yet read about. */
function look() {
  if (document.hidden) return;
  const looked = memory.get("looked");
  memory.set("looked", Date.now());
  const back = looked && Date.now() - looked > BREAK;
  if (back && !memory.get("missed")) memory.set("missed", looked);
  // It takes the place of a panel that was left open, and not of one that the player has opened since.
  const free = panel.parentElement.hidden || back;
  if (!memory.get("missed") || !free || isBusy() || panel.matches(".htmx-request")) return;
  openPanel(address());
}

/** Draws the rings of the server's answer, and says whether it also has a card. */
function takeMarks(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const marks = one("#change-marks", page);
  clearMarks();
  if (marks) one(".sheet").append(marks.content);
  return Boolean(one("#absence", page));
}

/** Other panels are fetched again at the same address. This one's changes, since the break grows as it is read. */
async function refreshCard() {
  if (!reading || !memory.get("missed")) return;
  const response = await fetch(address()).catch(() => null);
  const html = response?.ok && await response.text();
  if (!html || !reading) return;
  if (takeMarks(html)) morph(panel, html);
  else closePanel();
}

listen("htmx:beforeSwap", (answer) => {
  if (!answer.xhr.responseURL.includes("/panel/absence")) return;
  const hasNews = takeMarks(answer.serverResponse);
  answer.shouldSwap = hasNews && !isBusy();
  if (!hasNews) memory.set("missed", null);
});

function showMark(mark) {
  if (!mark) return;
  showTab("map");
  requestAnimationFrame(() => requestAnimationFrame(() => bringIntoView(mark, panel.parentElement)));
}

function followPanel() {
  const wasReading = reading;
  reading = Boolean(one("#absence"));
  if (wasReading && !reading) memory.set("missed", null);
  if (reading && !wasReading) showMark(one('.sheet .own[data-number="1"]') ?? one(".sheet .own[data-mark]"));
}

listen("panel:shown", followPanel);
listen("panel:closed", followPanel);
on("click", "[data-show-mark]", ({ dataset }) => showMark(one(`.sheet [data-mark="${CSS.escape(dataset.showMark)}"]`)));
listen("board:tap", clearMarks);
listen("slots:after", refreshCard);
listen("view:changed", refreshCard);
listen("live:frame", look);
if (document.body.dataset.connection === "live") look();
