// The chosen tool, and what a stroke of it does. "held" follows a change of tool or of selection.

import { complain } from "../send.js";
import { brushes, carry, holdsSomething, isBare, sweep } from "./brushes.js";
import { outline, wipe } from "./drawing.js";
import { hexAt } from "./hexes.js";
import * as work from "./work.js";

const MOST_HEXES = Number(document.getElementById("easel").dataset.mostHexes);
const buttons = [...document.querySelectorAll("[name=tool]")];
let own = {};

export let held = null;

const chosen = () => buttons.find((each) => each.checked);
export const tool = () => chosen().value;

/** The brushes that only this mode has. */
export function offer(more) {
  own = more;
  hold(null);
}

export function choose(name) {
  buttons.find((each) => each.value === name).checked = true;
  hold(null);
}

export const cycle = (by) => choose(buttons.at((buttons.indexOf(chosen()) + by) % buttons.length).value);

function hold(hex) {
  held = hex;
  wipe("held");
  if (hex) outline("held", hex, "held");
  document.getElementById("hint").textContent = chosen().dataset.hint;
  document.dispatchEvent(new Event("held"));
}

/** Whether a drag from here would have nothing to do but pan. */
export const isIdleAt = (point) => tool() === "select" && !holdsSomething(work.now, hexAt(point));

/** Shows what the stroke would do so far. */
export function trace(points, name = tool()) {
  const all = points.map(hexAt);
  const stroke = { points, hexes: [...new Set(all)], first: all[0], last: all.at(-1) };
  work.attempt((state) => {
    const before = structuredClone(state);
    if (name !== "select") (own[name] ?? brushes[name])(state, stroke);
    else if (holdsSomething(state, stroke.first)) carry(state, stroke);
    else if (held && isBare(state, stroke.last)) carry(state, { first: held, last: stroke.last });
    sweep(state);
    if (Object.keys(state.hexes).length <= MOST_HEXES) return;
    Object.assign(state, before);
    complain(`A map may have at most ${MOST_HEXES} hexes.`);
  });
}

export function finish(points, name = tool()) {
  const [first, last] = [points[0], points.at(-1)].map(hexAt);
  work.attempt();
  const isTaken = name === "select" && holdsSomething(work.now, first) && last !== held;
  trace(points, name);
  work.settle();
  hold(isTaken && holdsSomething(work.now, last) ? last : null);
}

work.on("settled", () => held && !holdsSomething(work.now, held) && hold(null));
document.getElementById("tools").addEventListener("change", () => hold(null));
