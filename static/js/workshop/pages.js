// What the workshop's editing, history and print pages share.
import { all, emit, listen, on, one } from "../dom.js";
import { sentence, toast } from "../toasts.js";
import { send } from "./edits.js";
import { bodyOf, saveChanged } from "./saving.js";

let reloading = false;
let refusedAt;

/** The map editor takes the answer itself. Any other page loads again, and takes no second edit meanwhile. */
export async function edit(route, body, form) {
  const inEditor = Boolean(one(".tools"));
  if (reloading) return false;
  reloading = !inEditor;
  const answer = await send(inEditor ? `${route}?sheet` : route, body);
  reloading &&= Boolean(answer);
  if (answer) form?.classList.remove("changed");
  // The page says what was undone at its top.
  if (answer && !inEditor && ["undo", "redo"].includes(route)) scrollTo(0, 0);
  if (answer && inEditor) emit("edit:made", answer);
  else if (answer) location.reload();
  return Boolean(answer);
}

on("click", "button[data-edit]", (button) => {
  const { edit: route, confirm: question } = button.dataset;
  // Read at its turn: in the editor, two quick undos take back two edits.
  const body = () => JSON.parse((button.isConnected ? button : one(`[data-edit="${route}"]`)).dataset.body ?? "null");
  if (!question || confirm(question)) edit(route, body);
});

on("submit", "form[data-edit]", async (form, event) => {
  event.preventDefault();
  edit(form.dataset.edit, await bodyOf(form), form);
});
on("click", "a[href]", async (link, event) => {
  // After a refusal, a second click may give the change up.
  if (!one("form.changed[data-amends]") || link === refusedAt || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (await saveChanged(send)) link.click();
  else refusedAt = link;
});
addEventListener("input", () => { refusedAt = null; });

addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, input:not([type=radio], [type=checkbox])") && event.target.value;
  const key = (event.ctrlKey || event.metaKey) && !typing && event.key.toLowerCase();
  const button = (key === "z" || key === "y") && one(`[data-edit="${key === "y" || event.shiftKey ? "redo" : "undo"}"]`);
  if (!button) return;
  event.preventDefault();
  // The editor's pins are taken back before any edit is.
  if (button.dataset.edit === "redo" || emit("edit:undo")) button.click();
});

on("change", "form[data-submit-on-change]", (form) => form.submit());
// A file that was mended and chosen again would otherwise not count as a change.
on("click", 'input[type="file"]', (field) => { field.value = ""; });
on("click", "[data-reseed]", ({ form }) => {
  form.seed.value = Math.floor(Math.random() * form.seed.max);
  form.dispatchEvent(new Event("change"));
});
// A preview stays on screen while the next is made, and must not be kept in its place.
listen("htmx:beforeRequest", () => one('[name="keep"]')?.setAttribute("disabled", ""));
listen("htmx:beforeSwap", ({ xhr }, event) => {
  if (!xhr.responseURL.includes("/admin/login/")) return;
  event.preventDefault();
  location.reload();
});
listen("htmx:sendError", () => toast(sentence("offline"), { problem: true }));
listen("htmx:responseError", ({ xhr }) => toast(JSON.parse(xhr.responseText).message, { problem: true }));

for (const notice of all(".notices .success")) {
  toast(notice.textContent);
  notice.remove();
}

const page = location.pathname.split("/").pop();
for (const link of all(".stages a")) {
  if (link.pathname !== location.pathname && !link.dataset.also?.split(" ").includes(page)) continue;
  link.setAttribute("aria-current", "page");
  link.parentElement.scrollLeft = link.offsetLeft - 60;
}
