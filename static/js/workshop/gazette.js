// The gazette's editor asks before a text that is not saved is left behind.
import { one } from "../dom.js";

const form = one("#gazette");
form.addEventListener("input", () => form.classList.add("changed"));
form.addEventListener("submit", () => form.classList.remove("changed"));
addEventListener("beforeunload", (event) => {
  if (form.classList.contains("changed")) event.preventDefault();
});
