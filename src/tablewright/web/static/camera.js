// Pan and zoom on a map. Until the player moves it, it follows the play.

import { board } from "./dom.js";

const CLOSEST = 260;
const HEX_WIDTH = 60;
const TAPPABLE_PX = 44;
const DRAG_PX = 6;
const pointers = new Map();
let box = null;
let framed = "";
let dragged = 0;

const svg = () => board.querySelector("[data-map]");
const whole = () => svg().dataset.map.split(" ").map(Number);

const current = () => svg().getAttribute("viewBox").split(" ").map(Number);

/** The whole map or, where that would make hexes too small to tap, the part with the choices or the figures. */
function natural() {
  const [x, y, width, height] = whole();
  const room = [svg().clientWidth, svg().clientHeight].map((px) => (px * HEX_WIDTH) / TAPPABLE_PX);
  const boxOf = (selector) => svg().querySelector(selector).getBBox();
  const parts = [boxOf('[data-layer="picks"]'), boxOf('[data-layer="tokens"]')];
  const part = parts.find((each) => each.width);
  if (!part) return whole();
  const span = (from, size, fits, start, length) => {
    const shown = Math.min(size, Math.max(fits, length + HEX_WIDTH));
    return [Math.min(Math.max(from, start + (length - shown) / 2), from + size - shown), shown];
  };
  const [left, across] = span(x, width, room[0], part.x, part.width);
  const [top, down] = span(y, height, room[1], part.y, part.height);
  return [left, top, across, down];
}

/** Call after the map is redrawn or has grown. */
export function aim() {
  if (!svg()) return;
  if (framed !== svg().dataset.map) box = null;
  framed = svg().dataset.map;
  svg().setAttribute("viewBox", (box ?? natural()).join(" "));
}

export const wasDragged = () => dragged > DRAG_PX;

function zoom(by, clientX, clientY) {
  const [x, y, width, height] = current();
  const at = new DOMPoint(clientX, clientY).matrixTransform(svg().getScreenCTM().inverse());
  const scale = Math.min(Math.max(width / by, CLOSEST), whole()[2] * 2) / width;
  box = [at.x + (x - at.x) * scale, at.y + (y - at.y) * scale, width * scale, height * scale];
  aim();
}

function pan(dx, dy) {
  const [x, y, width, height] = current();
  const { a: scale } = svg().getScreenCTM();
  box = [x - dx / scale, y - dy / scale, width, height];
  aim();
}

board.addEventListener("pointerdown", (event) => {
  dragged = 0;
  if (event.target.closest("[data-map]")) pointers.set(event.pointerId, event);
});

addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last || !svg()) return;
  const other = [...pointers.values()].find((each) => each !== last);
  const gap = (one, two) => Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY);
  if (!other && !wasDragged() && gap(event, last) <= DRAG_PX) return;
  dragged = Infinity;
  pointers.set(event.pointerId, event);
  if (other) zoom(gap(event, other) / gap(last, other), other.clientX, other.clientY);
  else pan(event.clientX - last.clientX, event.clientY - last.clientY);
});

for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, (event) => {
    pointers.delete(event.pointerId);
    setTimeout(() => (dragged = pointers.size ? dragged : 0)); // after the click that a drag ends in
  });
}

board.addEventListener(
  "wheel",
  (event) => {
    if (!event.target.closest("[data-map]")) return;
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 500), event.clientX, event.clientY);
  },
  { passive: false },
);

board.addEventListener("click", ({ target }) => {
  const by = Number(target.closest("[data-zoom]")?.dataset.zoom);
  if (Number.isNaN(by)) return;
  const { left, top, width, height } = svg().getBoundingClientRect();
  if (by) return zoom(by, left + width / 2, top + height / 2);
  box = box ? null : whole();
  aim();
});

addEventListener("resize", aim);
