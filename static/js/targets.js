// The target of a house action: its panel lists the places in reach, the map lights them, and a tap chooses one.
import { all, one } from "./dom.js";
import { reloadPanelWith } from "./panels.js";

export const targets = () => all("#panel [data-targets] option:not([value=''])")
  .map(({ value, selected, text }) => ({ place: value, chosen: selected, label: text }));

/** Returns whether the tap was for an action. One that misses is ignored, so that the panel stays open. */
export function chooseTarget(place) {
  if (targets().some((target) => target.place === place)) reloadPanelWith("at", place);
  return targets().length > 0;
}

let shownFor = null;

/** True once for each action that is opened, when the map has to come forward. */
export function startsAiming() {
  const [before, now] = [shownFor, one("#panel [data-targets]")];
  shownFor = now;
  return Boolean(now) && now !== before;
}
