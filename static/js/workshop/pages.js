// What the pages of the workshop, of memory and of paper share.
import { all, emit, listen, on, one } from "../dom.js";
import { read } from "../forms.js";
import { sentence, toast } from "../toasts.js";
import { send } from "./edits.js";

/** The map editor takes the answer itself. Any other page loads again. */
export async function edit(route, body) {
  const inEditor = Boolean(one(".tools"));
  const answer = await send(inEditor ? `${route}?sheet` : route, body);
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
  const body = await read(form);
  if ("amends" in form.dataset) {
    const opened = form.cloneNode(true);
    opened.reset();
    body.was = (await read(opened)).now;
  }
  edit(form.dataset.edit, body);
});

on("change", "form[data-submit-on-change]", (form) => form.requestSubmit());
// A file that was mended and chosen again would otherwise not count as a change.
on("click", 'input[type="file"]', (field) => { field.value = ""; });
on("click", "[data-reseed]", ({ form }) => {
  form.seed.value = Math.floor(Math.random() * form.seed.max);
  form.dispatchEvent(new Event("change"));
});
// A preview stays on screen while the next is made, and must not be kept in its place.
listen("htmx:beforeRequest", () => one('[name="keep"]')?.setAttribute("disabled", ""));
listen("htmx:sendError", () => toast(sentence("offline"), { problem: true }));
listen("htmx:responseError", ({ xhr }) => toast(JSON.parse(xhr.responseText).message, { problem: true }));

const page = location.pathname.split("/").pop();
for (const link of all(".stages a")) {
  if (link.pathname !== location.pathname && !link.dataset.also?.split(" ").includes(page)) continue;
  link.setAttribute("aria-current", "page");
  link.parentElement.scrollLeft = link.offsetLeft - 60;
}
