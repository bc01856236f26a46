// Reads a form into a request's body. A field's name is a dotted path in it.
import { all, on, one, upload } from "./dom.js";
import { valueOf } from "./effects.js";
import { findPlace } from "./map_list.js";

export async function read(form, submitter) {
  const body = JSON.parse(form.dataset.body || "{}");
  for (const field of all("[name], [data-growing]", form)) {
    if (field.parentElement.closest("[data-growing]")) continue;
    if (isUntouched(field.closest("[data-if-any-changed]"))) continue;
    const steps = (field.dataset.growing ?? field.name).split(".");
    const last = steps.pop();
    const holder = () => steps.reduce((at, step) => (Object.hasOwn(at, step) ? at[step] : (at[step] = {})), body);
    if (field.dataset.growing) {
      holder()[last] = await valueOf(field);
      continue;
    }
    const typed = "placeField" in field.dataset ? findPlace(field.value.trim()) : field.value.trim();
    if (field.type === "submit") {
      if (field === submitter) holder()[last] = JSON.parse(field.value);
    } else if (field.type === "file") {
      for (const file of field.files) (holder()[last] ??= []).push(await upload(file));
    } else if (field.type === "radio") {
      if (field.checked && typed) holder()[last] = typed;
    } else if (field.type === "checkbox" && "list" in field.dataset) {
      const list = (holder()[last] ??= []);
      if (field.checked !== (field.dataset.list === "unticked")) list.push(field.value);
    } else if (field.type === "checkbox") {
      holder()[last] = field.checked;
    } else if ("ifChanged" in field.dataset) {
      if (field.value !== field.defaultValue) holder()[last] = Number(typed);
    } else if ("append" in field.dataset) {
      if (typed) (holder()[last] ??= []).push(typed);
    } else if (typed) {
      holder()[last] = field.type === "number" ? Number(typed) : "list" in field.dataset ? typed.split(/[\s,;]+/) : typed;
    } else if (field.type === "number" && field.defaultValue) {
      // A cleared number means 0. Left out, it would come back as the default.
      holder()[last] = 0;
    } else if ("emptyList" in field.dataset) {
      holder()[last] = [];
    }
  }
  return body;
}

/** Such fields show what the server would choose. They are sent together, once one of them is changed. */
const isUntouched = (group) => group && all("[name]", group).every((field) => !field.edited && holdsDefault(field));

function holdsDefault(field) {
  if (field.options) return field.value === (one("[selected]", field) ?? field.options[0])?.value;
  return /checkbox|radio/.test(field.type) ? field.checked === field.defaultChecked : field.value === field.defaultValue;
}

/** What was sent is no longer the user's draft, so the next push may replace it. */
export function markSaved(form) {
  for (const field of all("[name]", form)) field.edited = false;
}

on("click", "[data-step]", (button) => {
  const field = one("input", button.parentElement);
  field.stepUp(Number(button.dataset.step));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
