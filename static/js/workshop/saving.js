// A form that was changed is saved when its author moves on, and is never lost without a word.
import { all, on, one } from "../dom.js";
import { read } from "../forms.js";

export async function bodyOf(form) {
  const body = await read(form);
  if ("amends" in form.dataset) {
    const opened = form.cloneNode(true);
    opened.reset();
    body.was = (await read(opened)).now;
  }
  return body;
}

/** `send(route, body)` resolves to whether the edit was made. False when a form has to be mended first. */
export async function saveChanged(send) {
  for (const form of all("form.changed[data-amends]")) {
    if (!form.reportValidity() || !(await send(form.dataset.edit, await bodyOf(form)))) return false;
    form.classList.remove("changed");
  }
  return true;
}

on("input", "form[data-edit]", (form) => form.classList.add("changed"));
addEventListener("beforeunload", (event) => one("form.changed") && event.preventDefault());
