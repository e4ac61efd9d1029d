// Fingers and the mouse on the map: one paints, and two pan and zoom.

import { between, gap } from "./hexes.js";
import { map, pan, pointOf, zoom } from "./lens.js";
import { finish, isIdleAt, trace } from "./tools.js";
import * as work from "./work.js";

const DRAG_PX = 8;
const STRIDE = 8; // so that a fast drag misses no hex or edge
const pointers = new Map();
let points = null;
let isPanning = false;

const onScreen = ({ clientX, clientY }) => [clientX, clientY];

function abandon() {
  [points, isPanning] = [null, true];
  work.attempt();
}

map.addEventListener("pointerdown", (event) => {
  map.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
  if (pointers.size > 1 || event.button) return abandon();
  points = [pointOf(event)];
  isPanning = isIdleAt(points[0]);
});

map.addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last || (points?.length === 1 && gap(onScreen(last), onScreen(event)) < DRAG_PX)) return;
  const other = [...pointers.values()].find((each) => each !== last);
  pointers.set(event.pointerId, event);
  if (isPanning) {
    points = null;
    pan((event.clientX - last.clientX) / pointers.size, (event.clientY - last.clientY) / pointers.size);
    if (!other) return;
    const [before, after] = [last, event].map((each) => gap(onScreen(each), onScreen(other)) + 1);
    return zoom(after / before, between(pointOf(event), pointOf(other)));
  }
  const [from, to] = [points.at(-1), pointOf(event)];
  const strides = Math.ceil(gap(from, to) / STRIDE);
  for (let each = 1; each <= strides; each++) points.push(between(from, to, each / strides));
  trace(points);
});

map.addEventListener("pointerup", (event) => {
  if (pointers.delete(event.pointerId) && points) finish(points);
  points = null;
});

map.addEventListener("pointercancel", (event) => {
  pointers.delete(event.pointerId);
  abandon();
});

map.addEventListener("contextmenu", (event) => event.preventDefault());
