// Names and positions of squares, as the server draws them.
import { one } from "../js/dom.js";

const ground = () => one("svg.ground").dataset;
export const cell = () => Number(ground().cell);

export function corner(square) {
  const [, word, digits] = square.match(/([A-Z]+)(\d+)/);
  const column = [...word].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { x: column * cell(), y: (digits - 1) * cell() };
}

export function squareAt({ x, y }) {
  const [column, row] = [Math.floor(x / cell()), Math.floor(y / cell())];
  if (column < 0 || row < 0 || column >= ground().columns || row >= ground().rows) return null;
  return name(column, row);
}

export function letters(column) {
  const letter = (index) => String.fromCharCode(65 + index);
  return (column >= 26 ? letter(Math.floor(column / 26) - 1) : "") + letter(column % 26);
}

const name = (column, row) => letters(column) + (row + 1);

export function squares() {
  const { columns, rows } = ground();
  return Array.from({ length: columns * rows }, (_, index) => name(Math.floor(index / rows), index % rows));
}
