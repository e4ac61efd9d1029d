// Painting by keyboard: a cursor goes from hex to hex, and drags while Shift is down.

import { nameOf } from "./drawing.js";
import { axial, between, centre, hexAt, shifted } from "./hexes.js";
import { map, middle, reveal, zoom } from "./lens.js";
import { cycle, finish, trace } from "./tools.js";

const ZOOMS = { "+": 1.4, "=": 1.4, "-": 0.7, 0: 0 };
const announcer = document.getElementById("announcer");
let cursor = null;
let points = null;

/** Up and down zigzag, to keep to a column. */
function stepFor(key) {
  const odd = axial(cursor)[1] & 1;
  const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [odd ? 0 : 1, -1], ArrowDown: [odd ? -1 : 0, 1] };
  return { ...arrows, Home: [0, -1], PageUp: [1, -1], End: [-1, 1], PageDown: [0, 1] }[key];
}

function place(hex) {
  cursor = hex;
  document.getElementById("cursor").setAttribute("transform", `translate(${centre(hex)})`);
}

function go(to, isDragging) {
  if (isDragging) {
    points = [...(points ?? [centre(cursor)]), between(centre(cursor), centre(to)), centre(to)];
    trace(points);
  }
  place(to);
  reveal(centre(to));
}

function release() {
  if (points) finish(points);
  points = null;
}

map.addEventListener("keydown", (event) => {
  const { key } = event;
  if (event.ctrlKey || event.metaKey) return;
  if (!cursor) place(hexAt(middle()));
  if (stepFor(key)) go(shifted(cursor, stepFor(key)), event.shiftKey);
  else if (key === "Enter" || key === " ") finish([centre(cursor)]);
  else if (key === "Delete" || key === "Backspace") finish([centre(cursor)], "erase");
  else if (key === "[" || key === "]") cycle(key === "[" ? -1 : 1);
  else if (key in ZOOMS) zoom(ZOOMS[key]);
  else return;
  event.preventDefault();
  const tool = document.querySelector(".tool:has(:checked)").lastChild.textContent.trim();
  announcer.textContent = `Hex ${cursor}: ${nameOf(cursor)}. Tool: ${tool}.`;
});

map.addEventListener("keyup", ({ key }) => key === "Shift" && release());
map.addEventListener("blur", release);
map.addEventListener("focus", () => cursor || place(hexAt(middle())));
