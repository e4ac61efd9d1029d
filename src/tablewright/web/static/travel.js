// Cards that move: from whoever plays them to the spotlight, and from the deck to the hand.

import { board } from "./dom.js";

const isStill = matchMedia("(prefers-reduced-motion: reduce)");
const DEAL_MS = 320;
const nameOf = (card) => card.querySelector(".card-name")?.textContent;
const hand = () => [...board.querySelectorAll(".fan .card")];

function fly(thing, source, timing) {
  const [from, to] = [source.getBoundingClientRect(), thing.getBoundingClientRect()];
  if (isStill.matches || !from.width || !to.width) return;
  const dx = from.left + from.width / 2 - (to.left + to.width / 2);
  const dy = from.top + from.height / 2 - (to.top + to.height / 2);
  const start = { transform: `translate(${dx}px, ${dy}px) scale(${Math.min(1, from.height / to.height)})`, offset: 0 };
  thing.animate([start], { easing: "ease-out", fill: "backwards", ...timing });
}

/** A card in the hand sets out from there, and any other from its figure or its deck. */
export function bringOn(thing, source, ms) {
  const held = thing.querySelector(".card-name") && hand().find((card) => nameOf(card) === nameOf(thing));
  if (held ?? source) fly(thing, held ?? source, { duration: Math.min(400, ms / 2) });
}

/** Returns what to call once the hand has been redrawn. Only the faces move, so a tap never misses. */
export function beforeDealing() {
  const held = hand().map(nameOf);
  return () => {
    if (isStill.matches) return;
    const isNew = (card) => !held.includes(nameOf(card)) || !held.splice(held.indexOf(nameOf(card)), 1);
    hand().filter(isNew).forEach((card, at) => {
      const start = { transform: "translate(-60%, -45%) rotate(-12deg) scale(0.6)", opacity: 0, pointerEvents: "none", offset: 0 };
      card.animate([start], { duration: DEAL_MS, delay: Math.min(at, 6) * 45, easing: "ease-out", fill: "backwards" });
    });
  };
}
