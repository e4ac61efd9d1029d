// Dialogs that the server draws on request: details, seats, the history and corrections.

import { address, say, table } from "./dom.js";
import * as map from "./map.js";
import { complain } from "./send.js";

const dialog = document.getElementById("inspector");
const contents = dialog.querySelector(":scope > div");

async function load(path) {
  const turn = table.dataset.turn && path.startsWith("inspect") ? `?turn=${table.dataset.turn}` : "";
  const response = await fetch(`${address}/${path}${turn}`).catch(() => null);
  if (response?.ok) contents.innerHTML = await response.text();
  else complain((await response?.json().catch(() => ({})))?.detail ?? "Can't reach the table. Is Tablewright still running?");
  return response?.ok;
}

export async function fetchDialog(path) {
  if (!(await load(path))) return;
  document.getElementById("menu-dialog").close();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

/** The same dialog afresh, open at the same place. */
async function refetch(path, key) {
  const subject = contents.querySelector("details[open]")?.dataset.subject;
  await load(path);
  for (const details of contents.querySelectorAll("details")) details.open = details.dataset.subject === subject;
  const again = key && contents.querySelector(`[data-key="${CSS.escape(key)}"]`);
  (again?.querySelector("button") ?? again)?.focus?.();
}

async function pickHex(button) {
  dialog.close();
  say("Tap the hex. Anywhere else cancels.");
  const hex = await map.pick(JSON.parse(button.dataset.hexes));
  say();
  if (hex === false) {
    await fetchDialog("corrections");
    complain("The game moved on before you picked a hex.");
  }
  if (!hex) return;
  button.form.elements.value.value = hex;
  button.form.requestSubmit();
}

table.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.fetches) fetchDialog(button.dataset.fetches);
  else if (button?.dataset.hexes) pickHex(button);
});

dialog.addEventListener("sent", (event) => {
  const path = event.target.closest("[data-refetches]")?.dataset.refetches;
  if (!path || !dialog.open) return;
  event.preventDefault();
  refetch(path, event.target.dataset.key);
});
