// The part of an order's form that grows a line at a time: a price, or a list of effects.
import { draw, handleButtons, pauseAfter, typedIn } from "./controls.js";
import { all, listen, on, postJson } from "./dom.js";
import { sentence, toast } from "./toasts.js";

async function ask(holder, action) {
  const { growing: path, order, value } = holder.dataset;
  const content = holder.drawn ? { typed: typedIn(holder), action } : { value: JSON.parse(value) };
  const response = await postJson("effects", { order, path, ...content }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(answer?.message ?? sentence("offline"));
  return answer;
}

/** One request at a time. An answer older than the last keystroke would undo it, so it is asked for again. */
function refresh(holder, action) {
  clearTimeout(holder.timer);
  const turn = Promise.resolve(holder.last).then(async () => {
    for (;;) {
      const sentAt = holder.keystrokes;
      const answer = await ask(holder, action);
      if (sentAt !== holder.keystrokes) continue;
      draw(holder, answer.html);
      holder.drawn = true;
      return answer;
    }
  });
  holder.last = turn.catch((error) => toast(error.message, { problem: true }));
  return turn;
}

const redraw = (holder, action) => refresh(holder, action).catch(() => {});

/** What the order takes. Throws what is wrong with it. */
export async function valueOf(holder) {
  if (!holder.matches(".changed")) return JSON.parse(holder.dataset.value);
  const { value, error } = await refresh(holder);
  if (error) throw new Error(error);
  return value;
}

handleButtons("[data-growing]", redraw);
on("input", "[data-growing] [name]", (field) => {
  const holder = field.closest("[data-growing]");
  holder.classList.add("changed");
  holder.keystrokes = (holder.keystrokes ?? 0) + 1;
  clearTimeout(holder.timer);
  holder.timer = setTimeout(() => redraw(holder), pauseAfter(field));
});
listen("panel:shown", () => {
  for (const holder of all("[data-growing]").filter(({ edited }) => !edited)) {
    holder.edited = true; // so that a push leaves it alone
    redraw(holder);
  }
});
