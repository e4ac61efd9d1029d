// Drawing on a hex map: previews, a monster's reasoning, and what happens step by step.

import * as camera from "./camera.js";
import { board, figureNamed, log } from "./dom.js";

const HEX = "0,-33 28.6,-16.5 28.6,16.5 0,33 -28.6,16.5 -28.6,-16.5";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const isStill = matchMedia("(prefers-reduced-motion: reduce)");
let endPick = null;

const layer = (name) => board.querySelector(`[data-layer="${name}"]`);
const centre = ([q, r]) => [60 * q + 30 * r, 52 * r];
const { placeOf } = camera;

function draw(into, tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return into.appendChild(node);
}

/** Replaces the last sketch with any of a path, an area, a focus, a destination and changes. */
export function sketch({ path, area = [], focus, destination, changes = {} }) {
  const sheet = layer("sketch");
  if (!sheet) return;
  sheet.replaceChildren();
  const outline = (hex, name) => draw(sheet, "polygon", { class: name, points: HEX, transform: `translate(${centre(hex)})` });
  for (const hex of area) outline(hex, "sketch-area");
  if (destination) outline(destination, "sketch-destination");
  if (focus) {
    draw(sheet, "polyline", { class: "sketch-gaze", points: [centre(path.at(-1)), centre(focus)].join(" ") });
    draw(sheet, "circle", { class: "sketch-focus", r: 31, transform: `translate(${centre(focus)})` });
  }
  if (path?.length > 1) draw(sheet, "polyline", { class: "sketch-path", points: path.map(centre).join(" ") });
  for (const [id, words] of Object.entries(changes)) {
    const token = figureNamed(id);
    if (token) draw(sheet, "text", { class: "sketch-change", y: -28, transform: token.getAttribute("transform") }, words.join(", "));
  }
}

export const letter = (hex, text) => draw(hex, "text", { class: "hex-letter", "aria-hidden": true }, text);

export function play(facts, cue, token, ms) {
  if (!layer("sketch")) return;
  for (const piece of cue?.querySelectorAll("[data-adds]") ?? []) layer(piece.dataset.adds).append(...piece.children);
  if (cue?.dataset.map) board.querySelector("[data-map]").dataset.map = cue.dataset.map;
  if (cue?.querySelector("[data-adds]")) camera.follow();
  if (cue?.dataset.alone || facts.focus) sketch(facts.focus ? facts : {});
  if (!token) return;
  if (!facts.path || facts.focus) camera.reveal(token);
  if (facts.path && !facts.focus) walk(token, [placeOf(token), ...facts.path.map(centre)], ms);
  const attacker = facts.attacker && figureNamed(facts.attacker);
  if (attacker) {
    sketch({});
    draw(layer("sketch"), "polyline", { class: "sketch-blow", points: [placeOf(attacker), placeOf(token)].join(" ") });
  }
  const float = cue?.querySelector(".float");
  if (!float) return;
  const [x, y] = placeOf(token);
  const words = draw(layer("floats"), "text", { class: `map-${float.className}`, x, y: y - 26 }, float.textContent);
  setTimeout(() => words.remove(), 1200);
}

/** Lights these hexes, each "q,r". Resolves to the one that is tapped, to nothing, or to false if the game moves on. */
export function pick(hexes) {
  const sheet = draw(board.querySelector("[data-map]"), "g", { class: "placing" });
  for (const hex of hexes) {
    const transform = `translate(${centre(hex.split(",").map(Number))})`;
    draw(sheet, "polygon", { points: HEX, transform, tabindex: 0, role: "button", "aria-label": `Hex ${hex}`, "data-hex": hex });
  }
  sheet.firstChild?.focus({ preventScroll: true });
  return new Promise((resolve) => {
    const choose = (event) => {
      if (board.contains(event.target)) event.stopPropagation();
      if (camera.wasDragged() && board.contains(event.target)) return;
      endPick(event.target.dataset.hex);
    };
    endPick = (hex) => {
      document.removeEventListener("click", choose, true);
      sheet.remove();
      endPick = null;
      resolve(hex);
    };
    document.addEventListener("click", choose, true);
  });
}

export const stopPicking = () => endPick?.(false);

function walk(token, places, ms) {
  token.setAttribute("transform", `translate(${places.at(-1).join(" ")})`);
  camera.reveal(token);
  if (!isStill.matches) token.animate(places.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })), ms * 0.9);
}

log.addEventListener(
  "toggle",
  ({ target }) => target.dataset.drawing && sketch(target.open ? JSON.parse(target.dataset.drawing) : {}),
  true,
);

// A hex or a token is no real button, so it is given a button's keys. Arrows go from hex to hex.
board.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!(target instanceof SVGElement)) return;
  if (key === "Enter" || key === " ") target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  else if (key in ARROWS) nearestToward(target, ARROWS[key])?.focus();
  else return;
  event.preventDefault();
});

function nearestToward(from, [dx, dy]) {
  const [x, y] = placeOf(from);
  const ranked = [...from.parentNode.children].map((hex) => {
    const [toX, toY] = placeOf(hex);
    const along = (toX - x) * dx + (toY - y) * dy;
    return { hex, along, cost: along + 3 * Math.abs((toX - x) * dy + (toY - y) * dx) };
  });
  return ranked.filter(({ along }) => along > 0).sort((one, two) => one.cost - two.cost)[0]?.hex;
}
