// The console's part in the end: drafts of epilogues, a presenter's remote control, and undoing the end.
import { all, listen, memory, on, one } from "./dom.js";
import { submit } from "./orders.js";

const draftName = (faction) => `epilogue-${faction}`;

/** A draft stays in this browser until the server has the same text. */
function showDrafts() {
  for (const field of all("[data-epilogue]")) {
    const name = draftName(field.dataset.epilogue);
    const draft = memory.get(name);
    const unsaved = draft !== null && draft.trim() !== field.defaultValue.trim();
    if (unsaved && field.value !== draft) field.value = draft;
    if (unsaved) field.edited = true;
    one("[data-unsaved]", field.closest("details")).hidden = !unsaved;
  }
}
listen("panel:shown", showDrafts);
on("input", "[data-epilogue]", (field) => {
  memory.set(draftName(field.dataset.epilogue), field.value);
  showDrafts();
});
listen("order:sent", ({ body }) => {
  if (body.order !== "write_epilogue") return;
  const name = draftName(body.faction);
  if (memory.get(name)?.trim() === (body.text ?? "")) memory.set(name, null);
});

// The end takes the unsaved epilogues with it, or the finale would leave them out. Their drafts stay, for an undo.
addEventListener("click", ({ target }) => {
  const button = target.closest?.("#end-campaign");
  if (!button) return;
  const unsaved = all("[data-epilogue]").filter(({ value, defaultValue }) => value.trim() && value !== defaultValue);
  const epilogues = Object.fromEntries(unsaved.map(({ dataset, value }) => [dataset.epilogue, value.trim()]));
  button.dataset.body = JSON.stringify({ ...JSON.parse(button.dataset.body), epilogues });
}, true);
listen("order:sent", ({ body }) => {
  if (!body.epilogues) return;
  for (const field of all("[data-epilogue]").filter(({ dataset }) => body.epilogues[dataset.epilogue])) {
    field.defaultValue = field.value;
    field.edited = false;
  }
  showDrafts();
});

addEventListener("keydown", (event) => {
  const button = all("[data-slide]").find(({ dataset }) => dataset.slide === event.key);
  if (!button || event.target.matches("textarea, select")) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

// The finale is rewound first: an undo needs the values that the end left.
on("click", "[data-reopen]", async ({ dataset }) => {
  if (!confirm(dataset.confirm)) return;
  if (!(await submit("orders", { order: "show_finale", slide: 0 }))) return;
  if (one("#fog-lifted") && !(await submit("orders", { order: "lift_fog", lifted: false }))) return;
  await submit("orders", { order: "undo", entry: Number(dataset.reopen) });
});
