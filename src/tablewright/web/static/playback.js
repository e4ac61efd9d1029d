// Showing what happened one step at a time, on the board as it was, at the player's speed.

import { announce, board, figureNamed, followingLog, log, say } from "./dom.js";
import * as map from "./map.js";
import { bringOn } from "./travel.js";

const USUAL_MS = 650;
const spotlight = document.getElementById("spotlight");
const paces = [...document.querySelectorAll('[name="pace"]')];
let isSkipping = false;
let wake = () => {};

for (const choice of paces) {
  if (choice.value === localStorage.getItem("pace")) choice.checked = true;
  choice.addEventListener("change", () => {
    localStorage.setItem("pace", choice.value);
    wake();
  });
}

const pace = () => (isSkipping ? 0 : Number(paces.find((each) => each.checked).value));

export function skip() {
  isSkipping = true;
  wake();
}

export function finish() {
  isSkipping = false;
  spotlight.replaceChildren();
}

export const isInstant = () => !pace() || document.hidden;

function write(steps) {
  followingLog(() => log.insertAdjacentHTML("beforeend", steps.map((step) => step.line).join("")));
  announce(steps.map((step) => step.text).join(" "));
}

export async function play(steps) {
  for (const [at, step] of steps.entries()) {
    if (isInstant()) return write(steps.slice(at));
    write([step]);
    await show(step);
  }
}

async function show(step) {
  const shown = document.createElement("template");
  shown.innerHTML = step.shown;
  const cue = shown.content.firstElementChild;
  const figure = step.facts.figure && figureNamed(step.facts.figure);
  const ms = Number(cue?.dataset.ms ?? USUAL_MS) * pace();
  say(cue?.dataset.says ?? step.text);
  map.play(step.facts, cue, figure, ms);
  if (figure) mark(figure, step.facts, cue);
  if (cue && "spotlight" in cue.dataset) {
    spotlight.replaceChildren(...cue.querySelectorAll(":scope > :not(.float, [data-adds])"));
    const source = cue.dataset.from ? board.querySelector(cue.dataset.from) : figure;
    for (const thing of spotlight.children) bringOn(thing, source, ms);
  }
  await new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, ms);
  });
}

function mark(figure, facts, cue) {
  const own = (selector) =>
    [...figure.querySelectorAll(selector)].filter((each) => each.closest("[data-figure]") === figure);
  const elsewhere = board.querySelectorAll(`[data-inspect="${CSS.escape(facts.figure)}"] [data-fact]`);
  for (const element of [...own("[data-fact]"), ...elsewhere]) element.textContent = Math.max(0, facts[element.dataset.fact]);
  for (const dial of own("[data-dial]")) {
    const [value, most] = dial.dataset.dial.split(" ").map((name) => facts[name]);
    dial.querySelectorAll("[pathLength]").forEach((ring) => ring.setAttribute("pathLength", most));
    dial.querySelector(".dial-fill").setAttribute("stroke-dasharray", `${Math.max(0, value)} 9999`);
  }
  for (const row of own("[data-pips]")) {
    [...row.children].forEach((pip, at) => pip.classList.toggle("on", at < facts[row.dataset.pips]));
  }
  const { becomes, ceases, alone } = cue?.dataset ?? {};
  if (alone) board.querySelectorAll(`[data-figure].${alone}`).forEach((each) => each.classList.remove(alone));
  if (becomes || alone) figure.classList.add(becomes || alone);
  if (ceases) figure.classList.remove(ceases);
  const float = cue?.querySelector(".float");
  if (!float || figure instanceof SVGElement) return;
  own(".float").forEach((each) => each.remove());
  figure.append(float);
  figure.scrollIntoView({ block: "nearest", inline: "nearest" });
  setTimeout(() => float.remove(), 1200);
}
