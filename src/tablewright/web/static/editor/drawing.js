// Drawing the map from the table's own artwork, which the page holds as stamps.

import { MARKS } from "./brushes.js";
import { axial, between, centre } from "./hexes.js";

const TONES = 4;
const drawn = new Map(); // by hex: its look, and the nodes that show it

const layer = (name) => document.querySelector(`[data-layer="${name}"]`);
const at = (hex) => `translate(${centre(hex)})`;

export const wipe = (name) => layer(name).replaceChildren();
export const groundOf = (mark) => Object.keys(MARKS).find((name) => MARKS[name] === mark) ?? "floor";
export const nameOf = (hex) => drawn.get(hex)?.look.name ?? "nothing";

export function draw(into, tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return (typeof into === "string" ? layer(into) : into).appendChild(node);
}

export const outline = (into, hex, name) => draw(into, "use", { href: "#hex", class: name, transform: `${at(hex)} scale(0.92)` });

function stamp(into, name, glyph) {
  const node = into.appendChild(document.querySelector(`[data-stamp="${name}"] > g`).cloneNode(true));
  node.querySelector("title")?.remove();
  if (glyph) node.querySelector(".glyph").textContent = glyph;
  return node;
}

function nodesFor(hex, { name, ground, piece, rank, glyph, badge, number }) {
  const [q, r] = axial(hex);
  const wall = draw("walls", "use", { href: "#hex", transform: at(hex) });
  const [floor, token] = ["floor", "tokens"].map((each) => draw(each, "g", { transform: at(hex) }));
  floor.dataset.hex = hex;
  stamp(floor, ground, !piece && glyph);
  floor.querySelector(".flag").classList.replace("tone-0", `tone-${(Math.abs(q * 7 + r * 13 + q * r * 5) % 11) % TONES}`);
  if (piece) stamp(token, piece, glyph).classList.add(rank ?? "normal");
  if (badge) {
    draw(token, "title", {}, name);
    draw(token, "circle", { class: "standee", cx: -20, cy: -14, r: 9.5 });
    draw(token, "text", { class: "standee-number", x: -20, y: -14 }, badge);
  }
  if (number) {
    draw(token, "rect", { class: "health", x: -15, y: 14, width: 30, height: 16, rx: 8 });
    draw(token, "text", { class: "health-number", y: 22 }, number);
  }
  return [wall, floor, token];
}

/** `lookOf` gives a hex's `name` and `ground`, and any `piece`, `rank`, `glyph`, `badge` and `number`. */
export function redraw({ hexes, walls }, lookOf) {
  const looks = new Map(Object.keys(hexes).map((hex) => [hex, lookOf(hex)]));
  for (const [hex, { look, nodes }] of drawn) {
    if (JSON.stringify(look) === JSON.stringify(looks.get(hex))) continue;
    for (const node of nodes) node.remove();
    drawn.delete(hex);
  }
  for (const [hex, look] of looks) if (!drawn.has(hex)) drawn.set(hex, { look, nodes: nodesFor(hex, look) });
  wipe("thin-walls");
  for (const [one, other] of walls.map((wall) => wall.map(centre))) {
    const [[x, y], dx, dy] = [between(one, other), other[0] - one[0], other[1] - one[1]];
    draw("thin-walls", "path", { class: "thin-wall", d: `M${x - dy * 0.29} ${y + dx * 0.29}l${dy * 0.58} ${-dx * 0.58}` });
  }
}
