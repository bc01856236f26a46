// Tells the server which order is open here, and shows who else is there and what they have open.
import { desks } from "./desk.js";
import { all, emit, headers, htmlElement, listen, on, one } from "./dom.js";
import { send } from "./outbox.js";
import { closePanel } from "./panels.js";
import { giveWay, selected } from "./queue_highlight.js";
import { list, redrawForDesk } from "./queue_list.js";
import { toast } from "./toasts.js";

const [EVERY, EVERY_ALONE, AFTER_A_MOVE] = [2500, 15000, 300];
let colleagues = [];
let onlyCard = false;
let reports = 0;
let gone = "";
let timer;

function reportIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(report, delay);
}

async function report() {
  if (document.body.dataset.connection === "gone") return;
  reportIn(onlyCard ? EVERY_ALONE : EVERY);
  if (document.hidden) return;
  const number = ++reports;
  const body = JSON.stringify({ order: selected()?.id.slice("order-".length) ?? "", gone });
  gone = "";
  const answer = await fetch("colleagues", { method: "POST", headers: headers(), body })
    .then((response) => response.ok && response.json())
    .catch(() => null);
  if (answer?.news) toast(answer.news, { news: true });
  if (answer && number === reports) show(answer);
}

function chip({ name, label, factionName }) {
  const item = htmlElement("li", { title: `${name} · ${label}` });
  item.append(htmlElement("b", { textContent: name }), factionName && ` · ${factionName}`);
  return item;
}

function show(answer) {
  const [arriving, before] = [!desks.others, JSON.stringify(desks)];
  ({ colleagues, onlyCard } = answer);
  Object.assign(desks, { own: answer.own.desk, others: colleagues.map(({ desk }) => desk) });
  one("#desk > span:last-child").textContent = answer.own.label;
  one("#colleagues").replaceChildren(...colleagues.map(chip));
  if (JSON.stringify(desks) !== before) redrawForDesk();
  mark();
  if (arriving) giveWay();
}

function mark() {
  for (const element of all(".order, .batch > header", list)) {
    const there = colleagues.filter(({ order, faction }) => [`order-${order}`, `head-${faction}`].includes(element.id));
    if (there.length) element.dataset.colleague = there.map(({ name }) => name).join(", ");
    else delete element.dataset.colleague;
  }
}

// Before the highlight chooses its next plan.
for (const event of ["slots:after", "queue:after"]) document.addEventListener(event, mark, true);
listen("queue:highlight", () => onlyCard || reportIn(AFTER_A_MOVE));
listen("queue:gone", (id) => {
  gone = id.slice("order-".length);
  if (!onlyCard) reportIn(AFTER_A_MOVE);
});
listen("live:connected", report);

on("click", "#uncovered button", () => {
  desks.adopting = !desks.adopting;
  redrawForDesk();
});

on("submit", "#desk-form", async (form, event) => {
  event.preventDefault();
  const ticked = new FormData(form);
  const { ok, answer } = await send("desk", { factions: ticked.getAll("factions"), topics: ticked.getAll("topics") });
  if (!ok) return toast(answer.message, { problem: true });
  Object.assign(desks, { own: answer, adopting: false });
  closePanel();
  redrawForDesk();
  emit("desk:chosen");
  report();
});
report();
