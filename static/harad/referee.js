// The referee's counts. They are kept on the phone as they are made, and each result leaves through the outbox.
import { all, listen, memory, on, one } from "../js/dom.js";
import { queued } from "../js/outbox.js";

const forms = () => all("form[data-count]");
const battleOf = ({ at, reference }) => `${at} ${reference}`;
const battleIn = (form) => battleOf(JSON.parse(form.dataset.body));
const drafts = () => memory.get("counts") ?? {};

function checkFallen(form) {
  for (const fallen of all('[name^="fallen."]', form)) {
    const fielded = form.elements[fallen.name.replace("fallen", "fielded")];
    fallen.setCustomValidity(Number(fallen.value) > Number(fielded.value) ? form.dataset.tooMany : "");
  }
}

function show() {
  const unsent = queued().map(({ body }) => battleOf(body));
  for (const form of forms()) {
    for (const [name, value] of Object.entries(drafts()[battleIn(form)] ?? {})) {
      if (form.elements[name].value !== value) form.elements[name].value = value;
    }
    checkFallen(form);
    one("fieldset", form).disabled = unsent.includes(battleIn(form));
  }
  const refusals = memory.get("refusals") ?? [];
  one("#refused").hidden = !refusals.length;
  one("#refused p").textContent = refusals.join("\n");
}

on("input", "form[data-count] [name]", ({ form, name, value }) => {
  const battle = battleIn(form);
  memory.set("counts", { ...drafts(), [battle]: { ...drafts()[battle], [name]: value } });
  checkFallen(form);
});

listen("outbox:queued", () => {
  show();
  for (const counted of all("form[data-count] fieldset:disabled")) counted.closest("details").open = false;
});

// The phone may be in a pocket when the answer comes, so a refusal stays until it is closed.
listen("outbox:answered", ({ ok, answer }) => {
  if (!ok) memory.set("refusals", [...(memory.get("refusals") ?? []), answer.message]);
  show();
});
on("click", "#refused button", () => {
  memory.set("refusals", []);
  show();
});
listen("slots:after", show);
show();
