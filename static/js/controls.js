// Controls that the server draws again from what is typed: an entry of the house rules, or the effects of an order.
import { all, on, one } from "./dom.js";

const TYPING_PAUSE = 250;
export const pauseAfter = (field) => (field.matches("select, [type=radio], [type=checkbox]") ? 0 : TYPING_PAUSE);

/** Every value under each name, as a browser would send them. */
export function typedIn(holder) {
  const typed = {};
  const sent = all("[name]", holder).filter((field) => field.checked || !field.matches("[type=radio], [type=checkbox]"));
  for (const { name, value } of sent) (typed[name] ??= []).push(value);
  return typed;
}

export function draw(holder, html) {
  Idiomorph.morph(holder, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: document.activeElement.matches("textarea, input:not([type=radio], [type=checkbox])"),
    callbacks: { beforeAttributeUpdated: (name) => name !== "open" },
  });
  one("[data-has-error]", holder)?.setAttribute("open", "");
}

/** `refresh(holder, action)` sends the holder that matches `selector`, and resolves once it is drawn again. */
export function handleButtons(selector, refresh) {
  const onControl = (type, control, handle) => on(type, `${selector} ${control}`, (element) => handle(element, element.closest(selector)));
  async function add(holder, path, what) {
    holder.classList.add("changed");
    const fields = () => all("[id^='field:']", holder);
    const before = fields().map(({ id }) => id);
    await refresh(holder, { add: path, what });
    const fresh = fields().filter(({ id }) => !before.includes(id));
    const added = fresh.find(({ name }) => !name.endsWith(".to"));
    added?.focus();
    added?.select?.();
  }
  onControl("change", "select[data-add]", (select, holder) => {
    const what = select.value;
    select.value = "";
    if (what) add(holder, select.dataset.add, what);
  });
  onControl("click", "button[data-add]", (button, holder) => add(holder, button.dataset.add, ""));
  onControl("click", "[data-remove]", async (button, holder) => {
    // The next item takes this one's path, and a double click must not remove it too.
    if (button.busy) return;
    button.busy = true;
    holder.classList.add("changed");
    button.focus();
    await refresh(holder, { remove: button.dataset.remove });
    button.busy = false;
  });
}
