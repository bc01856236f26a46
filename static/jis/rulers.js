// The letters and numbers of the squares stay at the edge of the screen when the map's own have slid out of it.
import { htmlElement, listen, one } from "../js/dom.js";
import { cell, letters } from "./squares.js";

const RULERS = [
  { name: "columns", axis: "x", label: letters },
  { name: "rows", axis: "y", label: (row) => row + 1 },
];

function drawRulers() {
  const ground = one("svg.ground");
  const [map, frame, units] = [ground.getBoundingClientRect(), one(".board").getBoundingClientRect(), ground.viewBox.baseVal];
  const scale = map.width / units.width;
  for (const { name, axis, label } of RULERS) {
    const [ruler, across] = [one(`.ruler.${name}`), axis === "x" ? "y" : "x"];
    const length = Number(ground.dataset[name]);
    const mark = (_, index) => htmlElement("span", { textContent: label(index) });
    if (ruler.children.length !== length) ruler.replaceChildren(...Array.from({ length }, mark));
    ruler.hidden = map[across] > frame[across] - 4;
    ruler.style.setProperty("--start", `${map[axis] - frame[axis] - units[axis] * scale}px`);
    ruler.style.setProperty("--step", `${cell() * scale}px`);
  }
}
listen("board:moved", drawRulers);
// The map may have been framed before this module arrived.
drawRulers();
