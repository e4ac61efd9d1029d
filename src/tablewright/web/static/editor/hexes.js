// Hex geometry. A hex is named "q,r", and a point is [x, y] on the drawn map.

const STEPS = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];

export const axial = (hex) => hex.split(",").map(Number);
export const gap = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
export const between = ([x, y], [toX, toY], part = 0.5) => [x + (toX - x) * part, y + (toY - y) * part];

export function centre(hex) {
  const [q, r] = axial(String(hex));
  return [60 * q + 30 * r, 52 * r];
}

export function shifted(hex, [dq, dr]) {
  const [q, r] = axial(hex);
  return `${q + dq},${r + dr}`;
}

const neighbours = (hex) => STEPS.map((step) => shifted(hex, step));
const nearest = (point, hexes) => hexes.reduce((best, each) => (gap(point, centre(each)) < gap(point, centre(best)) ? each : best));

export function hexAt([x, y]) {
  const r = Math.round(y / 52);
  const guess = `${Math.round(x / 60 - r / 2)},${r}`;
  return nearest([x, y], [guess, ...neighbours(guess)]);
}

/** The two hexes whose shared edge is nearest. */
export const edgeAt = (point) => [hexAt(point), nearest(point, neighbours(hexAt(point)))];

/** The rectangle with these corners. */
export function block(one, other) {
  const span = (of) => [one, other].map((hex) => of(...axial(hex))).sort((a, b) => a - b);
  const [[top, bottom], [left, right]] = [span((_, r) => r), span((q, r) => q + Math.floor(r / 2))];
  const hexes = [];
  for (let r = top; r <= bottom; r++) for (let column = left; column <= right; column++) hexes.push(`${column - Math.floor(r / 2)},${r}`);
  return hexes;
}
