// Pan and zoom on a map. Until the player moves it, it follows the play.

import { board } from "./dom.js";

const CLOSEST = 260;
const TARGET_WIDTH = 55;
const HEX_REACH = 34;
const TAPPABLE_PX = 44;
const DRAG_PX = 6;
const pointers = new Map();
const isTouched = matchMedia("(pointer: coarse)");
let box = null;
let isOwn = false; // whether the player chose the box, which then outlasts a move
let framed = "";
let dragged = 0;

const svg = () => board.querySelector("[data-map]");
const whole = () => svg().dataset.map.split(" ").map(Number);

export const placeOf = (node) => node.getAttribute("transform").match(/-?[\d.]+/g).map(Number);
const current = () => svg().getAttribute("viewBox").split(" ").map(Number);

/** The whole map or, where that would make hexes too small to tap, the part with the choices or the figures. */
function natural() {
  const [x, y, width, height] = whole();
  const room = [svg().clientWidth, svg().clientHeight].map((px) => (px * TARGET_WIDTH) / TAPPABLE_PX);
  const boxOf = (selector) => svg().querySelector(selector).getBBox();
  const parts = [boxOf('[data-layer="picks"]'), boxOf('[data-layer="tokens"]')];
  const part = parts.find((each) => each.width);
  if (!part) return whole();
  const span = (from, size, fits, start, length) => {
    const shown = Math.min(size, isTouched.matches ? fits : Math.max(fits, length + TARGET_WIDTH));
    return [Math.min(Math.max(from, start + (length - shown) / 2), from + size - shown), shown];
  };
  const [left, across] = span(x, width, room[0], part.x, part.width);
  const [top, down] = span(y, height, room[1], part.y, part.height);
  const view = [left, top, across, down];
  return picks().some((each) => isWithin(view, each)) ? view : toward(view, picks()[0] ?? svg().querySelector(".piece.active"));
}

const picks = () => [...svg().querySelectorAll("[data-option]")];
const isWithin = (view, node) => toward(view, node).every((each, at) => Math.abs(each - view[at]) < 8);

/** The view, moved just enough to take in a hex. */
function toward([x, y, width, height], node) {
  if (!node) return [x, y, width, height];
  const [atX, atY] = placeOf(node);
  const edge = (from, size, at) => Math.max(at + HEX_REACH - size, Math.min(from, at - HEX_REACH));
  return [edge(x, width, atX), edge(y, height, atY), width, height];
}

/** Pans, if it must, to show a hex or a figure. */
export function reveal(node) {
  if (isWithin(current(), node)) return;
  box = toward(current(), node);
  isOwn = false;
  aim();
}

function aim() {
  const view = box ?? natural();
  svg().setAttribute("viewBox", view.join(" "));
  const beyond = picks().filter((each) => !isWithin(view, each)).length;
  board.querySelector('[data-zoom="0"]')?.setAttribute("data-beyond", beyond ? `+${beyond}` : "");
}

/** Call after the map is redrawn or has grown. */
export function follow() {
  if (!svg()) return;
  if (framed !== svg().dataset.map || !isOwn) box = null;
  framed = svg().dataset.map;
  aim();
}

function look(view) {
  [box, isOwn] = [view, true];
  aim();
}

export const wasDragged = () => dragged > DRAG_PX;

function zoom(by, clientX, clientY) {
  const [x, y, width, height] = current();
  const at = new DOMPoint(clientX, clientY).matrixTransform(svg().getScreenCTM().inverse());
  const scale = Math.min(Math.max(width / by, CLOSEST), whole()[2] * 2) / width;
  look([at.x + (x - at.x) * scale, at.y + (y - at.y) * scale, width * scale, height * scale]);
}

function pan(dx, dy) {
  const [x, y, width, height] = current();
  const { a: scale } = svg().getScreenCTM();
  look([x - dx / scale, y - dy / scale, width, height]);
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
  look(box && isOwn ? null : whole());
});

board.addEventListener("focusin", ({ target }) => target.matches("[data-map] [transform]:focus-visible") && reveal(target));
addEventListener("resize", follow);
