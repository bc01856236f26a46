// One pane at a time on a phone. On a wider screen some panes are always there, and the tabs share the side.
import { all, byKeyboard, listen, memory, on, one } from "./dom.js";
import { closePanel } from "./panels.js";

const tabs = all(".tabs [data-tab]");
const home = document.body.dataset.tab;
// The style sheet hides the tab of a pane that has a column of its own.
const offered = () => tabs.filter((tab) => tab.offsetParent);

export function showTab(name) {
  const called = (wanted) => offered().find((tab) => tab.dataset.tab === wanted);
  const chosen = called(name) ?? called(document.body.dataset.tab) ?? offered()[0];
  if (!chosen) return;
  document.body.dataset.tab = chosen.dataset.tab;
  for (const tab of tabs) tab.setAttribute("aria-current", tab === chosen);
  for (const pane of all("[data-pane]")) pane.classList.toggle("on", pane.dataset.pane === chosen.dataset.tab);
  markUnread();
}

export const showHomeTab = () => showTab(home);

function goTo(name) {
  closePanel();
  showTab(name);
  // The panes come before their tabs in the page, so Tab alone would lead away from them.
  if (byKeyboard()) one(".pane.on").focus();
}

/** The next tab, or the one before with -1. */
export function stepTab(direction) {
  const index = offered().findIndex((tab) => tab.dataset.tab === document.body.dataset.tab);
  goTo(offered().at((index + direction) % offered().length).dataset.tab);
}

function markUnread() {
  for (const tab of tabs) {
    const name = tab.dataset.tab;
    const news = all(`[data-pane="${name}"] [data-news]`).map((item) => item.dataset.news);
    if (name === document.body.dataset.tab) memory.set(`read-${name}`, news);
    const read = memory.get(`read-${name}`) ?? [];
    tab.classList.toggle("unread", news.some((item) => !read.includes(item)));
  }
}

on("click", "button[data-tab]", (button) => goTo(button.dataset.tab));
on("focusin", "#panel input[data-place-field]", () => showTab("map"));
on("click", "body", (_, event) => {
  const menu = one(".menu[open]");
  if (menu && !event.target.closest(".menu > summary")) menu.open = false;
});
addEventListener("resize", () => showTab(document.body.dataset.tab));
// A battle or the like brings forward, once, the pane that it is in or else the map.
const pressing = () => all("[data-show-map]");
let pressed = [];
listen("slots:before", () => { pressed = pressing().map((cause) => cause.dataset.showMap); });
listen("slots:after", () => {
  const fresh = pressing().find((cause) => !pressed.includes(cause.dataset.showMap));
  if (fresh) showTab(fresh.closest("[data-pane]")?.dataset.pane ?? "map");
  markUnread();
});
showHomeTab();
