// Keeps the page's slots up to date over the seat's socket.
import { all, emit, listen, morph, one } from "./dom.js";

const SEAT_GONE = 4401;
const page = document.body.dataset;
const HEARTBEAT_TIMEOUT = page.heartbeat * 2500;
let socket, watchdog, retry, closedTold;
let failures = 0;
let lastFrameAt = new Date();

function connect() {
  clearTimeout(retry);
  disconnect();
  const address = new URL("live", location.href);
  address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  address.search = new URLSearchParams({ version: page.version, language: document.documentElement.lang });
  socket = new WebSocket(address);
  closedTold = null;
  socket.onopen = tellClosedSlots;
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => (event.code === SEAT_GONE ? emit("seat:gone") : lost());
  watchdog = setTimeout(lost, 8000);
}

/** The server leaves the slots of closed tabs for its next heartbeat. */
function tellClosedSlots() {
  const panes = all("[data-pane]:not(.on, [data-always-live])");
  const closed = panes.flatMap((pane) => all('[id^="source-"]', pane)).map(({ id }) => id.replace("source-", ""));
  const message = JSON.stringify({ closed });
  if (socket?.readyState === WebSocket.OPEN && message !== closedTold) socket.send((closedTold = message));
}
listen("tab:shown", tellClosedSlots);

function disconnect() {
  clearTimeout(watchdog);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

function lost() {
  disconnect();
  page.connection = "lost";
  one("#stale-since").textContent = lastFrameAt.toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
  // Spread out, so that a tent full of phones does not come back in one instant.
  retry = setTimeout(connect, Math.min(4000, 300 * 2 ** failures++) * (0.5 + Math.random()));
}

/** A change is the whole fragment, or a patch: new text, and `[start, count]` of the old pieces. See patches.py. */
function update(name, change) {
  const source = document.getElementById(`source-${name}`);
  if (!source) return;
  const pieces = source.textContent.match(/[<{][^<{]*|[^<{]+/g) ?? [];
  const textOf = (step) => (typeof step === "string" ? step : pieces.slice(step[0], step[0] + step[1]).join(""));
  source.textContent = [change].flat().map(textOf).join("");
  morph(document.getElementById(`slot-${name}`), source.textContent);
}

/** A seat's overlay may hold its own version of a public token, which then leaves the board. */
function removeCoveredTokens() {
  const covered = new Set(all("#slot-overlay .token").map(({ id }) => id));
  for (const token of all("#slot-tokens .token")) if (covered.has(token.id)) token.remove();
}

function receive(frame) {
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, HEARTBEAT_TIMEOUT);
  if (frame.since && frame.since !== page.version) return connect();
  const names = Object.keys(frame.slots);
  if (names.length) {
    // Such a frame catches up on all that the page has missed.
    if (!frame.since) emit("slots:renewed");
    emit("slots:before", names);
    for (const name of names) update(name, frame.slots[name]);
    if (names.includes("overlay") && !names.includes("tokens")) update("tokens", one("#source-tokens").textContent);
    removeCoveredTokens();
    emit("slots:after", names);
  }
  if (frame.refresh) emit("view:changed");
  page.version = frame.version;
  const trouble = one("#trouble");
  // Set only when it changes: a screen reader would say it again at each heartbeat.
  if (trouble.textContent !== (frame.trouble ?? "")) trouble.textContent = frame.trouble ?? "";
  if (!frame.trouble) {
    failures = 0;
    lastFrameAt = new Date();
  }
  if (page.connection !== "live") {
    page.connection = "live";
    emit("live:connected");
  }
  emit("live:frame");
}

listen("seat:gone", () => {
  clearTimeout(retry);
  disconnect();
  page.connection = "gone";
  one("#seat-gone").hidden = false;
});
// After a phone has slept, its socket may look open and be dead.
const reconnect = () => page.connection !== "gone" && !document.hidden && connect();
document.addEventListener("visibilitychange", reconnect);
addEventListener("online", reconnect);
addEventListener("offline", lost);
removeCoveredTokens();
connect();
