// One pane at a time on a phone. On a wider screen some panes are always there, and the tabs share the side.
import { all, listen, memory, on, one } from "./dom.js";
import { closePanel } from "./panels.js";

const tabs = all(".tabs [data-tab]");
const home = document.body.dataset.tab;

export function showTab(name) {
  // The style sheet hides the tab of a pane that has a column of its own.
  const offered = tabs.filter((tab) => tab.offsetParent);
  const chosen = offered.find((tab) => tab.dataset.tab === name) ?? offered.find((tab) => tab.matches('[aria-current="true"]')) ?? offered[0];
  if (!chosen) return;
  document.body.dataset.tab = chosen.dataset.tab;
  for (const tab of tabs) tab.setAttribute("aria-current", tab === chosen);
  for (const pane of all("[data-pane]")) pane.classList.toggle("on", pane.dataset.pane === chosen.dataset.tab);
  markUnread();
}

export const showHomeTab = () => showTab(home);

function markUnread() {
  for (const tab of tabs) {
    const name = tab.dataset.tab;
    const news = all(`[data-pane="${name}"] [data-news]`).map((item) => item.dataset.news);
    if (name === document.body.dataset.tab) memory.set(`read-${name}`, news);
    const read = memory.get(`read-${name}`) ?? [];
    tab.classList.toggle("unread", news.some((item) => !read.includes(item)));
  }
}

on("click", "button[data-tab]", (button) => {
  closePanel();
  showTab(button.dataset.tab);
});
on("click", "body", (_, event) => {
  const menu = one(".menu[open]");
  if (menu && !event.target.closest(".menu > summary")) menu.open = false;
});
addEventListener("resize", () => showTab(document.body.dataset.tab));
// A battle or the like brings the map forward, once.
const pressing = () => all("[data-show-map]").map((element) => element.dataset.showMap);
let pressed = [];
listen("slots:before", () => { pressed = pressing(); });
listen("slots:after", () => {
  if (pressing().some((cause) => !pressed.includes(cause))) showTab("map");
  markUnread();
});
showHomeTab();
