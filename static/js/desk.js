// Which orders this card's desk lists, and which are at no open desk.
import { all, one } from "./dom.js";

const notice = one("#uncovered");
/** `others` are the open desks of colleagues, and null until they are known. */
export const desks = { own: JSON.parse(one("#own-desk").textContent), others: null, adopting: false };
export const hasTopics = () => Boolean(desks.own.topics?.length);

const within = (list, value) => !list?.length || list.includes(value);
const covers = (desk, faction, topic) => within(desk.factions, faction) && within(desk.topics, topic);
const isUncovered = (faction, topic) => (
  Boolean(desks.others) && ![desks.own, ...desks.others].some((desk) => covers(desk, faction, topic))
);
const isListed = (faction, topic) => covers(desks.own, faction, topic) || (desks.adopting && isUncovered(faction, topic));

function countOf(batch, test) {
  const topics = Object.entries(JSON.parse(batch.dataset.topics));
  return topics.reduce((sum, [topic, count]) => sum + (test(batch.id.slice("batch-".length), topic) ? count : 0), 0);
}

export function flagUncovered(root) {
  const counts = all(".batch", root).map((batch) => [one(".who > :last-child", batch).textContent, countOf(batch, isUncovered)]);
  const words = counts.filter(([, count]) => count).map(([name, count]) => `${name}\u00a0(${count})`).join(", ");
  if (one("b", notice).textContent !== words) one("b", notice).textContent = words;
  notice.hidden = !words;
  one("button", notice).setAttribute("aria-pressed", desks.adopting);
}

/** Removes the plans that are not for this desk. Returns the ids of such rows in the other plans. */
export function keepToDesk(root) {
  return all(".batch", root).flatMap((batch) => {
    const count = countOf(batch, isListed);
    if (!count) batch.remove();
    if (!count || count === countOf(batch, () => true)) return [];
    one(".total", batch).textContent = count;
    const approveAll = one('[data-key="p"]', batch);
    approveAll?.replaceChildren(`${one("#desks").dataset.approveShown} `, one("kbd", approveAll));
    const faction = batch.id.slice("batch-".length);
    return all(".order", batch).filter((row) => !isListed(faction, row.dataset.topic)).map((row) => row.id);
  });
}
