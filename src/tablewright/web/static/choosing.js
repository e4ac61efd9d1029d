// Answering by touch: the first tap shows what would happen, and the second does it.

import { address, announce, board, figureNamed, say } from "./dom.js";
import { fetchDialog } from "./dialogs.js";
import * as map from "./map.js";
import { send } from "./send.js";

const TRIES = 20; // the server applies a move once, however often it arrives
let selected = null;
let sent = null; // the decision whose answer is on its way

export const openDecision = () => board.querySelector("[data-decision]").dataset.decision;
const previewOf = (element) => JSON.parse(element.dataset.preview);

/** Marks a figure as the thing to tap, with what would befall it. */
function light(id, changes = [], warning = "") {
  const figure = figureNamed(id);
  if (!(figure instanceof HTMLElement)) return; // the map marks its own
  figure.classList.add("lit");
  const words = [...changes, ...(warning ? [`⚠ ${warning}`] : [])].join(", ");
  if (!words) return;
  figure.append(Object.assign(document.createElement("span"), { className: "forecast", textContent: words }));
}

function showButtons(confirm, cancel) {
  board.querySelector("[data-confirm]").hidden = !confirm;
  board.querySelector("[data-cancel]").hidden = !cancel;
  board.querySelector("[data-other]").hidden = !selected?.dataset.others;
}

export function clear() {
  selected?.removeAttribute("aria-pressed");
  selected = null;
  board.querySelectorAll(".forecast").forEach((each) => each.remove());
  board.querySelectorAll(".lit").forEach((each) => each.classList.remove("lit"));
  map.sketch({});
  showButtons(false, false);
  say();
}

/** Back to the open question, with any figures that answer it lit. `data-via` names an option's figure. */
export function reset() {
  clear();
  for (const element of board.querySelectorAll("[data-option]")) {
    const id = element.dataset.via ?? element.dataset.option;
    const { changes, warning } = previewOf(element);
    light(id, changes?.[id], warning);
  }
}

export function select(element, byKeyboard) {
  clear();
  selected = element;
  element.ariaPressed = "true";
  const { text, warning, changes = {}, targets = {} } = previewOf(element);
  const isAimed = Object.keys(targets).length > 0;
  for (const [id, aimed] of Object.entries(targets)) light(id, aimed.changes[id], warning ? "" : aimed.warning);
  for (const [id, changed] of Object.entries(changes)) light(id, changed);
  const words = isAimed ? `${element.dataset.name}: choose one of the lit figures.` : text || element.dataset.name;
  map.sketch(previewOf(element));
  say(words, warning);
  announce(`${words} ${warning}`);
  showButtons(!isAimed, true);
  const first = board.querySelector(".lit");
  first?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (isAimed && byKeyboard) (first.querySelector("button") ?? first).focus();
}

/** A lone hex shows its result unasked, since a first tap on it would decide nothing. */
export function selectAnyLoneHex() {
  const [hex, ...others] = board.querySelectorAll("[data-map] [data-option]");
  if (!hex || others.length || selected || sent) return;
  select(hex, false);
  showButtons(true, false);
}

/** Where one hex stands for several options, such as the turnings of an area, brings up the next. */
function turn(element) {
  const { dataset } = element;
  const [next, ...rest] = JSON.parse(dataset.others);
  dataset.others = JSON.stringify([...rest, { option: dataset.option, name: dataset.name, preview: previewOf(element) }]);
  Object.assign(dataset, next, { preview: JSON.stringify(next.preview) });
  return element;
}

/** What to tap for this option, if anything. */
export function elementFor(option) {
  const plain = board.querySelector(`[data-option="${CSS.escape(option)}"]`);
  if (plain) return plain;
  const hex = [...board.querySelectorAll("[data-others]")].find((each) => JSON.parse(each.dataset.others).some((other) => other.option === option));
  while (hex && hex.dataset.option !== option) turn(hex);
  return hex;
}

/** Returns what to call once the board has been redrawn, so that another's move spoils no first tap. */
export function suspend() {
  const [decision, option] = [openDecision(), selected?.dataset.option];
  clear();
  return () => {
    reset();
    if (sent !== openDecision()) sent = null;
    board.querySelector(".prompt").ariaBusy = sent ? "true" : null;
    const again = option && decision === openDecision() && board.querySelector(`[data-option="${CSS.escape(option)}"]`);
    if (again) select(again, false);
  };
}

export async function commit(option, then = []) {
  const prompt = board.querySelector(".prompt");
  if (prompt.ariaBusy) return;
  const decision = (sent = openDecision());
  prompt.ariaBusy = "true"; // until the next decision replaces it
  const accepted = await send(`${address}/move`, { decision, option, then }, TRIES);
  // With no news of an accepted move, the connection has probably died.
  if (accepted) setTimeout(() => sent === decision && dispatchEvent(new Event("doubt")), 1500);
  if (accepted || sent !== decision) return;
  sent = prompt.ariaBusy = null;
  reset();
}

function tapOption(element, byKeyboard) {
  const { warning, targets = {} } = previewOf(element);
  if (element !== selected) {
    if ("atOnce" in element.dataset && !warning) commit(element.dataset.option);
    else select(element, byKeyboard);
  } else if (Object.keys(targets).length) reset();
  else commit(element.dataset.option);
}

function tapLit(id) {
  if (!selected) commit(board.querySelector(`[data-via="${CSS.escape(id)}"]`)?.dataset.option ?? id);
  else commit(selected.dataset.option, id in (previewOf(selected).targets ?? {}) ? [id] : []);
}

export function tap({ target, detail }) {
  const option = target.closest("[data-option]");
  const figure = target.closest("[data-figure]");
  const inspected = target.closest("[data-inspect]")?.dataset.inspect || figure?.dataset.figure;
  const refused = target.closest("[data-refusal]");
  if (option) tapOption(option, detail === 0);
  else if (target.closest("[data-confirm]")) commit(selected.dataset.option);
  else if (target.closest("[data-other]")) select(turn(selected), false);
  else if (figure?.classList.contains("lit") && !target.closest("[data-inspect]")) tapLit(figure.dataset.figure);
  else if (inspected) fetchDialog(`inspect/${encodeURIComponent(inspected)}`);
  else {
    cancel();
    if (refused) {
      say(refused.dataset.refusal);
      showButtons(false, true);
    }
  }
}

export function cancel() {
  const was = selected;
  reset();
  was?.focus({ preventScroll: true });
}
