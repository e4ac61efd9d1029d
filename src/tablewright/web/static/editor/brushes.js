// The brushes of both modes. Each changes a state by a stroke: its `points`, its `hexes`, and the `first` and `last` of those.

import { axial, between, block, centre, edgeAt, gap } from "./hexes.js";

export const FLOOR = ".";
export const MARKS = { corridor: "=", start: "@", obstacle: "#", trap: "^", hazard: "~", difficult: "%", money: "$" };
const ON_AN_EDGE = 11;

export const isBare = (state, hex) => [FLOOR, MARKS.corridor].includes(state.hexes[hex]) && !state.figures?.[hex];
export const holdsSomething = (state, hex) => hex in state.hexes && !isBare(state, hex);

const overlay = (mark) => (state, { hexes }) => {
  const isCleared = hexes.length === 1 && state.hexes[hexes[0]] === mark;
  for (const hex of hexes) state.hexes[hex] = isCleared ? FLOOR : mark;
};

const wallAt = (state, edge) => state.walls.findIndex((wall) => wall.every((end) => edge.includes(String(end))));
const isOnEdge = (point) => gap(point, between(...edgeAt(point).map(centre))) < ON_AN_EDGE;

/** A tap takes the nearest edge, and a drag those that it passes over. The first says whether they go up or down. */
function wall(state, { points }) {
  const edges = (points.length === 1 ? points : points.filter(isOnEdge)).map(edgeAt);
  const isBuilding = edges.length && wallAt(state, edges[0]) < 0;
  for (const edge of edges) {
    const at = wallAt(state, edge);
    if (isBuilding && at < 0) state.walls.push(edge.map(axial));
    if (!isBuilding && at >= 0) state.walls.splice(at, 1);
  }
}

function erase(state, stroke) {
  const [point, ...more] = stroke.points;
  if (!more.length && isOnEdge(point) && wallAt(state, edgeAt(point)) >= 0) return wall(state, stroke);
  for (const hex of stroke.hexes) {
    if (state.figures?.[hex]) delete state.figures[hex];
    else if (holdsSomething(state, hex)) state.hexes[hex] = FLOOR;
    else delete state.hexes[hex];
  }
}

/** Moves the figure on a hex, or else whatever is painted there. */
export function carry(state, { first, last }) {
  if (state.figures?.[first]) {
    if (!(last in state.hexes) || state.figures[last]) return;
    state.figures[last] = state.figures[first];
    delete state.figures[first];
  } else if (!holdsSomething(state, last)) [state.hexes[last], state.hexes[first]] = [state.hexes[first], FLOOR];
}

/** Drops what has lost the hex that it stood on. */
export function sweep(state) {
  state.walls = state.walls.filter((each) => each.every((end) => end in state.hexes));
  if (state.locked) state.locked = state.locked.filter((door) => Object.values(state.hexes).includes(String(door)));
}

export const brushes = {
  ...Object.fromEntries(Object.entries(MARKS).map(([name, mark]) => [name, overlay(mark)])),
  wall,
  erase,
  room(state, { first, last }) {
    for (const hex of block(first, last)) state.hexes[hex] ??= FLOOR;
  },
  floor(state, { hexes }) {
    for (const hex of hexes) if (!holdsSomething(state, hex)) state.hexes[hex] = FLOOR;
  },
};
