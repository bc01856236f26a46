// One pane at a time on a phone. On a wider screen some panes are always there, and the tabs share the side.
import { all, emit, usingKeyboard, listen, memory, on, one } from "./dom.js";
import { closePanel } from "./panels.js";

const tabs = all(".tabs [data-tab]");
const home = document.body.dataset.tab;
// The style sheet hides the tab of a pane that has a column of its own.
const visibleTabs = () => tabs.filter((tab) => tab.offsetParent);

// A tablet turned on its side has no tab for the map, and must come back to it when turned again.
let lastAsked = home;

export function showTab(name) {
  lastAsked = name;
  const tabNamed = (wanted) => visibleTabs().find((tab) => tab.dataset.tab === wanted);
  const chosen = tabNamed(name) ?? tabNamed(document.body.dataset.tab) ?? visibleTabs()[0];
  if (!chosen) return;
  document.body.dataset.tab = chosen.dataset.tab;
  for (const tab of tabs) tab.setAttribute("aria-current", tab === chosen);
  for (const pane of all("[data-pane]")) pane.classList.toggle("on", pane.dataset.pane === chosen.dataset.tab);
  markUnread();
  emit("tab:shown");
}

export const showHomeTab = () => showTab(home);

function goTo(name) {
  closePanel();
  showTab(name);
  // The panes come before their tabs in the page, so Tab alone would lead away from them.
  if (usingKeyboard()) one(".pane.on").focus();
}

/** The next tab, or the one before with -1. */
export function stepTab(direction) {
  const index = visibleTabs().findIndex((tab) => tab.dataset.tab === document.body.dataset.tab);
  goTo(visibleTabs().at((index + direction) % visibleTabs().length).dataset.tab);
}

function markUnread() {
  for (const tab of tabs) {
    const name = tab.dataset.tab;
    const news = all(`[data-news^="${name} "]`).map((item) => item.dataset.news.split(" ")[1]);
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
addEventListener("resize", () => showTab(lastAsked));
// Something urgent, such as a new battle, opens its pane once, or else the map.
const urgentItems = () => all("[data-show-map]");
let urgentBefore = [];
listen("slots:before", () => { urgentBefore = urgentItems().map((cause) => cause.dataset.showMap); });
listen("slots:after", () => {
  const fresh = urgentItems().find((cause) => !urgentBefore.includes(cause.dataset.showMap));
  if (fresh) showTab(fresh.closest("[data-pane]")?.dataset.pane ?? "map");
  markUnread();
});
showHomeTab();
