// A monster's turn, drawn on the map and told in words, one of the players' choices at a time.

import { draw, outline, wipe } from "./drawing.js";
import { nameOf } from "./figures.js";
import { between, centre, gap } from "./hexes.js";

const TOKEN_RADIUS = 26;
const stepper = document.getElementById("choices");
let answer, figures, shown;

/** Words alone, with nothing drawn. */
export function say(deed, why = "") {
  document.getElementById("deed").textContent = deed;
  document.getElementById("why").textContent = why;
  stepper.hidden = true;
  wipe("sketch");
}

export function present(given, standing) {
  [answer, figures, shown] = [given, standing, 0];
  show();
}

function tell({ path, attacks, focus, why_focus, why_hex }) {
  if (!focus) return say("It stays where it is.", "It has no way to any enemy, so it has no focus.");
  const steps = path.length - 1;
  const move = steps ? `moves ${steps} ${steps > 1 ? "hexes" : "hex"}` : "stays";
  const targets = new Intl.ListFormat("en-GB").format(attacks.map((hex) => nameOf(figures[hex])).sort());
  say(`It ${move}, and ${targets ? `attacks ${targets}` : "attacks nobody"}.`, `Its focus is ${nameOf(figures[focus])}: ${why_focus}. ${why_hex}`);
}

function line(name, from, to) {
  const [start, end] = [centre(from), centre(to)];
  draw("sketch", "polyline", { class: name, points: [start, between(end, start, TOKEN_RADIUS / gap(start, end))].join(" ") });
}

function show() {
  const { choices, ends, has_more } = answer;
  const { path, attacks, area, focus, destination } = choices[shown];
  const to = path.at(-1);
  tell(choices[shown]);
  stepper.hidden = choices.length < 2;
  stepper.querySelector("output").textContent = `You choose: ${shown + 1} of ${choices.length}${has_more ? "+" : ""}`;
  if (!focus) return;
  for (const hex of area) outline("sketch", hex, "sketch-area");
  for (const hex of ends) outline("sketch", hex, String(hex) === String(to) ? "sketch-end taken" : "sketch-end");
  if (String(destination) !== String(to)) outline("sketch", destination, "sketch-destination");
  draw("sketch", "circle", { class: "sketch-focus", r: 31, transform: `translate(${centre(focus)})` });
  if (!attacks.length) line("sketch-gaze", to, focus);
  for (const hex of attacks) line("sketch-blow", to, hex);
  if (path.length > 1) draw("sketch", "polyline", { class: "sketch-path", points: path.map(centre).join(" ") });
}

stepper.addEventListener("click", ({ target }) => {
  const step = Number(target.closest("[data-step]")?.dataset.step ?? 0);
  shown = (shown + step + answer.choices.length) % answer.choices.length;
  show();
});
