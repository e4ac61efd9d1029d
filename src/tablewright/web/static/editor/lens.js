// Which part of the map is in view.

import { centre } from "./hexes.js";
import * as work from "./work.js";

const [FARTHEST, CLOSEST, CLOSEST_FIT, BLANK] = [0.2, 2.5, 1.25, 0.75]; // pixels to a unit of the map
const BOUND = 9000;
const MARGIN = 50;
const BUTTONS_PX = 40;
let [x, y, scale] = [0, 0, 1];

export const map = document.getElementById("map");

const within = (least, value, most) => Math.min(Math.max(least, value), most);
const size = () => [map.clientWidth / scale, map.clientHeight / scale];

function aim() {
  [x, y] = [within(-BOUND, x, BOUND), within(-BOUND, y, BOUND)];
  const [width, height] = size();
  map.setAttribute("viewBox", [x - width / 2, y - height / 2, width, height].join(" "));
}

export function pointOf({ clientX, clientY }) {
  const point = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
  return [point.x, point.y];
}

export function fit() {
  const points = Object.keys(work.now.hexes).map(centre);
  [x, y, scale] = [0, 0, BLANK];
  if (points.length) {
    const span = (axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis])));
    const [[left, right], [top, bottom]] = [span(0), span(1)];
    const fits = Math.min(map.clientWidth / (right - left + 2 * MARGIN), (map.clientHeight - BUTTONS_PX) / (bottom - top + 2 * MARGIN));
    scale = within(FARTHEST, fits, CLOSEST_FIT);
    [x, y] = [(left + right) / 2, (top + bottom) / 2 - BUTTONS_PX / 2 / scale];
  }
  aim();
}

/** By 0 is to fit. */
export function zoom(by, [aboutX, aboutY] = [x, y]) {
  if (!by) return fit();
  const ratio = within(FARTHEST, scale * by, CLOSEST) / scale;
  [x, y, scale] = [aboutX + (x - aboutX) / ratio, aboutY + (y - aboutY) / ratio, scale * ratio];
  aim();
}

export function pan(dx, dy) {
  [x, y] = [x - dx / scale, y - dy / scale];
  aim();
}

export function reveal([atX, atY]) {
  const [across, down] = size().map((length) => Math.max(0, length / 2 - MARGIN));
  [x, y] = [within(atX - across, x, atX + across), within(atY - down, y, atY + down)];
  aim();
}

export const middle = () => [x, y];

map.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 500), pointOf(event));
  },
  { passive: false },
);

for (const button of document.querySelectorAll("[data-zoom]")) button.addEventListener("click", () => zoom(Number(button.dataset.zoom)));
new ResizeObserver(aim).observe(map);
