// The Hint button, and its panel, which lasts as long as its decision.

import * as choosing from "./choosing.js";
import { address, announce, board, figureNamed, table } from "./dom.js";
import * as map from "./map.js";
import { send } from "./send.js";

const panel = document.getElementById("hint");
const button = () => board.querySelector(".ask-hint");
const advised = () => panel.querySelector("[data-takes]");
let hinted = null; // the decision
let isAsking = false;

function unlight() {
  board.querySelectorAll(".hinted").forEach((each) => each.classList.remove("hinted"));
  board.querySelectorAll(".hex-letter").forEach((each) => each.remove());
}

/** A hex's name means nothing to the eye, so it shares a letter with its bar. */
function letterHexes() {
  const hexes = [];
  for (const row of panel.querySelectorAll("[data-points]")) {
    const hex = choosing.elementFor(row.dataset.points);
    if (!hex?.matches("g:not(.on-figure)")) continue;
    if (!hexes.includes(hex)) hexes.push(hex);
    row.dataset.letter = String.fromCharCode(65 + hexes.indexOf(hex));
    if (!hex.querySelector(".hex-letter")) map.letter(hex, row.dataset.letter);
  }
}

/** Lights the advised card, hex or figure, and returns it. */
function light() {
  unlight();
  letterHexes();
  const option = advised().dataset.takes;
  const element = choosing.elementFor(option);
  const figure = figureNamed(element?.dataset.via ?? option);
  for (const each of [element, figure]) each?.classList.add("hinted");
  button().ariaExpanded = "true";
  return element ?? figure;
}

function close() {
  if (panel.contains(document.activeElement)) button()?.focus({ preventScroll: true });
  hinted = null;
  panel.hidden = true;
  unlight();
  button()?.setAttribute("aria-expanded", "false");
}

async function ask() {
  const decision = choosing.openDecision();
  isAsking = true;
  button().ariaBusy = "true";
  announce("The bot is thinking.");
  const answer = await send(`${address}/hint`, { decision });
  isAsking = false;
  button()?.removeAttribute("aria-busy");
  if (!answer || decision !== choosing.openDecision()) return;
  hinted = decision;
  panel.innerHTML = answer.html;
  panel.hidden = false;
  choosing.reset();
  const lit = light();
  // On a phone the panel must cover something, so it covers the half that the advice is not in.
  panel.classList.toggle("low", Boolean(lit?.closest(".field")));
  lit?.scrollIntoView({ block: "nearest", inline: "center" });
  if (lit instanceof SVGElement) map.sketch(JSON.parse(lit.dataset.preview ?? "{}"));
  if (!document.activeElement.closest("#chronicle, dialog")) advised().focus({ preventScroll: true });
  announce([...panel.querySelectorAll("h2, p")].map((each) => each.textContent).join(" "));
}

board.addEventListener("click", ({ target }) => {
  if (!target.closest(".ask-hint") || isAsking) return;
  if (hinted) close();
  else ask();
});

panel.addEventListener("click", ({ target }) => {
  const pressed = target.closest("button");
  const { takes, points, closes } = pressed?.dataset ?? {};
  const element = points && choosing.elementFor(points);
  if (element) {
    element.dataset.name ??= pressed.title;
    choosing.select(element, false);
    element.scrollIntoView({ block: "nearest", inline: "center" });
  }
  if (takes === undefined && closes === undefined) return;
  choosing.reset();
  close();
  if (takes !== undefined) choosing.commit(takes);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && hinted && !document.querySelector("dialog[open]")) close();
});

table.addEventListener("shown", () => {
  if (hinted === choosing.openDecision()) light();
  else if (hinted) close();
});
