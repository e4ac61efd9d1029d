// A page that the server draws afresh after each change. What is alike stays, and so do the focus,
// the scroll, open dialogs and anything half typed.

import { filter } from "./library.js";
import { complain, fieldsOf } from "./send.js";

const main = document.querySelector("main");
const THE_READERS = ["open", "aria-busy"];
let latest = 0;

function morphAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !THE_READERS.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
  }
}

function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  if (old.hasAttribute("data-complaints")) return;
  morphAttributes(old, fresh);
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, at) => (at < olds.length ? morph(olds[at], child) : old.append(child)));
  for (const child of olds.slice(freshes.length)) child.remove();
}

/** Puts each field back to what the server drew, unless it has been changed since it was sent. */
function settle(form, sent) {
  const typed = Object.entries(fieldsOf(form)).filter(([name, value]) => String(value) !== String(sent[name]));
  for (const field of form.elements) {
    if (!field.name || typed.some(([name]) => name === field.name)) continue;
    if (field.options) for (const option of field.options) option.selected = option.defaultSelected;
    else if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.defaultChecked;
    else if ("defaultValue" in field) field.value = field.defaultValue;
  }
}

export async function redraw() {
  const turn = ++latest;
  const response = await fetch(location.href, { headers: { Accept: "text/html" } }).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (!text || turn !== latest) return;
  if (!response.ok) return response.status < 429 && location.reload(); // to a page that says why
  document.body.append(...document.querySelectorAll("#toast, #tip"));
  morph(main, new DOMParser().parseFromString(text, "text/html").querySelector("main"));
  filter();
}

document.addEventListener("sent", async ({ target, detail }) => {
  if (detail.accepted) await redraw();
  // A refused list or name stays, to be mended. A refused choice goes back to what stands.
  if (target instanceof HTMLFormElement && (detail.accepted || target.hasAttribute("data-submits"))) settle(target, detail.fields);
});

document.addEventListener("click", ({ target }) => {
  const refusal = target.closest("[data-refusal]")?.dataset.refusal;
  if (refusal) complain(refusal);
});
