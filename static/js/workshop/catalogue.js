// The editor of house rules. The server draws an entry's form again from whatever is typed in it.
import { draw, handleButtons, pauseAfter, typedIn } from "../controls.js";
import { all, htmlElement, on, one, upload } from "../dom.js";
import { toast } from "../toasts.js";
import { send } from "./edits.js";

let keystrokes = 0;
let timer;
let last = Promise.resolve();
let leaving = false;

const bodyOf = (form, action) => ({ ...JSON.parse(one("[data-identity]", form).dataset.identity), typed: typedIn(form), action });

/** An answer older than the last keystroke would undo it, so the form is sent again instead. */
function refresh(form, action) {
  clearTimeout(timer);
  last = last.then(async () => {
    while (!leaving) {
      const sentAt = keystrokes;
      const answer = await send("entry", bodyOf(form, action));
      if (!answer) return;
      if (sentAt === keystrokes) return draw(form, answer.form);
    }
  });
  return last;
}

function leave(form, address) {
  leaving = true;
  form.classList.remove("changed");
  if (address) location.assign(address);
  else location.reload();
}

/** The plural of the old name would not suit the new one. */
function clearOtherNames(field) {
  const boxes = all("input", field.closest("[data-names]"));
  const languages = boxes.filter((box) => box === field || !box.value).map((box) => box.name.split(".")[1]);
  for (const other of all("[data-names]:not([data-names=name]) input")) {
    if (!other.edited && languages.includes(other.name.split(".")[1])) other.value = "";
  }
}

on("input", "[data-entry] [name]", (field) => {
  keystrokes += 1;
  if (field.type !== "search") field.form.classList.add("changed");
  if (field.type === "color") field.previousElementSibling.checked = true;
  if (field.closest("[data-names=name]")) clearOtherNames(field);
  clearTimeout(timer);
  timer = setTimeout(() => refresh(field.form), pauseAfter(field));
});
handleButtons("[data-entry]", refresh);

// A save waits for the picture.
on("change", "[data-entry] [data-picture]", (chooser) => {
  const { form, files: [file], dataset } = chooser;
  if (!file) return;
  last = last.then(async () => {
    try {
      const key = await upload(file);
      form.elements[dataset.picture].value = key;
      form.classList.add("changed");
    } catch (error) {
      toast(error.message, { problem: true });
    }
    chooser.value = "";
  });
  refresh(form);
});
on("keydown", "[data-entry] [type=search]", (_, event) => event.key === "Enter" && event.preventDefault());
on("click", "[data-give-up]", (link) => link.closest("form").classList.remove("changed"));

on("submit", "form[data-entry]", (form, event) => {
  event.preventDefault();
  clearTimeout(timer);
  last = last.then(async () => {
    const answer = !leaving && await send("save-entry", bodyOf(form));
    if (!answer) return;
    if (answer.location) return leave(form, event.submitter?.dataset.then ?? answer.location);
    draw(form, answer.form);
    one("[role=alert]:not(:empty)", form)?.scrollIntoView({ block: "center" });
    one("[aria-invalid]", form)?.focus();
  });
});

on("input", "form[data-figures]", (form) => {
  const fields = all("input", form);
  for (const field of fields) field.classList.toggle("typed", field.value !== field.defaultValue);
  form.classList.toggle("changed", Boolean(one(".typed", form)));
});
on("submit", "form[data-figures]", async (form, event) => {
  event.preventDefault();
  const fields = all(".typed", form);
  if (leaving || !fields.length) return;
  const figures = Object.fromEntries(fields.map((field) => [field.name, { was: field.defaultValue, now: field.value }]));
  const answer = await send("save-figures", { section: form.dataset.figures, figures });
  if (!answer) return;
  for (const old of all(".errorlist", form)) old.remove();
  for (const field of all("[aria-invalid]", form)) field.removeAttribute("aria-invalid");
  for (const field of fields.filter(({ name }) => name in answer.errors)) {
    const { message, was = field.defaultValue } = answer.errors[field.name];
    const note = htmlElement("p", { className: "errorlist", textContent: message });
    note.setAttribute("role", "alert");
    field.closest("td").append(note);
    field.setAttribute("aria-invalid", "true");
    field.defaultValue = was;
  }
  const wrong = one("[aria-invalid]", form);
  if (wrong) wrong.focus();
  else leave(form);
});

// House rules come from a file or from a campaign: the one chosen last.
on("input", "[data-rules-source] :is([name=file], [name=source])", (field) => {
  const other = field.form.elements[field.name === "file" ? "source" : "file"];
  if (other) other.value = "";
});

const section = one(".sections [aria-current]");
if (section) section.parentElement.scrollLeft = section.offsetLeft - 60;
