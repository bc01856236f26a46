export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
export const listen = (name, handle) => document.addEventListener(name, (event) => handle(event.detail, event));

export const headers = () => ({
  "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "",
  Accept: "application/json",
});

/** Resolves to the body, or to null when the server refuses or cannot be reached. */
export const fetchText = (address) => fetch(address).then((response) => (response.ok ? response.text() : null)).catch(() => null);

export const postJson = (address, body) => (
  fetch(address, { method: "POST", headers: { ...headers(), "Content-Type": "application/json" }, body: JSON.stringify(body) })
);

/** Resolves to the key of the stored picture. */
export async function upload(file) {
  const body = new FormData();
  body.append("picture", file);
  const response = await fetch("pictures", { method: "POST", headers: headers(), body });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${file.name}: ${answer.message}`);
  return answer.key;
}

/** Handles an event on any element that matches, present or to come. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

let usingPointer = true;
addEventListener("pointerdown", () => { usingPointer = true; }, true);
addEventListener("keydown", () => { usingPointer = false; }, true);
/** Whether the focus should follow what opens. */
export const usingKeyboard = () => !usingPointer;

export const htmlElement = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** A copy of the element that a `<template>` holds. */
export const fromTemplate = (selector) => one(selector).content.firstElementChild.cloneNode(true);

export function svgElement(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const FIELDS = ":is(input, select, textarea)[name]";

/** Names a field by its form and not by its position, since a push may move it or draw it afresh. */
function fieldKey(field) {
  const { form } = field;
  const box = field.type === "checkbox" || field.type === "radio";
  return JSON.stringify([form?.getAttribute("id") ?? [form?.dataset.post, form?.dataset.body], field.name, box && field.value]);
}

/** Puts each draft in the field that now has its key. */
function moveDrafts(element, drafts) {
  const fields = all(FIELDS, element);
  const moves = drafts
    .filter(({ field, key }) => !field.isConnected || fieldKey(field) !== key)
    .map((draft) => ({ ...draft, twin: fields.find((each) => fieldKey(each) === draft.key) }))
    .filter(({ twin }) => twin && twin.type !== "file");
  for (const { field } of moves) {
    const value = field.options ? one("[selected]", field)?.value ?? field.options[0]?.value : field.defaultValue;
    Object.assign(field, { value, checked: field.defaultChecked, edited: false });
  }
  for (const { twin, value, checked, focused } of moves) {
    Object.assign(twin, { value, checked, edited: true });
    if (focused) twin.focus();
  }
}

/** Brings an element up to date without touching what the user typed, opened or dismissed. It may `arrange` the HTML first. */
export function morph(element, html) {
  const drafts = all(FIELDS, element).filter((field) => field.edited).map((field) => (
    { field, key: fieldKey(field), value: field.value, checked: field.checked, focused: field.matches(":focus") }
  ));
  Idiomorph.morph(element, element.arrange?.(html) ?? html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, next) {
        if (old.edited && old.name !== next.name) old.edited = false;
        return !old.edited;
      },
      beforeAttributeUpdated: (name, node) => name !== "open" && !(name === "hidden" && node.dismissed),
    },
  });
  moveDrafts(element, drafts);
  htmx.process(element);
}
on("input", "input, select, textarea", (field) => { field.edited = true; });

/** This seat's values in localStorage. Where a private window refuses it, they last as long as the page. */
const fallback = new Map();
export const memory = {
  get(name) {
    if (fallback.has(name)) return fallback.get(name);
    try { return JSON.parse(localStorage.getItem(location.pathname + name)); } catch { return null; }
  },
  set(name, value) {
    try { localStorage.setItem(location.pathname + name, JSON.stringify(value)); } catch { fallback.set(name, value); }
  },
};
