// Django's tabular inlines give their fields no label: each takes the title of its column.
import { all } from "./dom.js";

for (const field of all(".tabular td :is(input, select, textarea)")) {
  const cell = field.closest("td");
  field.setAttribute("aria-label", cell.closest("table").tHead.rows[0].cells[cell.cellIndex].textContent.trim());
}
