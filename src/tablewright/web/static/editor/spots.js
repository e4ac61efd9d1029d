// Painting and changing what needs a letter or a digit: doors, monsters, treasures and the like.

import { FLOOR } from "./brushes.js";
import { fill, folded, list, ranksOf, read, readAll } from "./forms.js";
import { KINDS, isDoor, isGoalTreasure, kindOf, listsFor } from "./legend.js";
import * as tools from "./tools.js";
import * as work from "./work.js";

const DIGITS = [..."1234567890"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const MORE_LETTERS = Array.from({ length: 600 }, (_, each) => String.fromCodePoint(0x100 + each)).filter((each) => /\p{L}/u.test(each));
const panel = document.getElementById("spots");

const formOf = (kind) => panel.querySelector(`[data-kind="${kind}"]`);
const meaning = (spot) => JSON.stringify(Object.entries({ ...spot, ranks: ranksOf(spot), monster: folded(spot.monster) }).sort());

/** Whether the goal, the loss or an event singles out this letter or digit. */
function isNamed({ words, events }, mark) {
  const phrases = [words.goal, words.lose, ...events.flatMap((each) => [each.when, ...[each.opens ?? []].flat(), ...[each.spawns ?? []].flat().map((spawn) => spawn.at)])];
  return phrases.some((each) => String(each).split(" ").includes(mark));
}

/** Like things share a letter, but for a monster that is singled out, and a treasure that a campaign counts. */
function letterFor(state, kind, spot) {
  const marks = Object.values(state.hexes);
  const mayShare = (letter) => !marks.includes(letter) || (kind === "treasure" ? isGoalTreasure(spot) : kind !== "monster" || !isNamed(state, letter));
  const same = Object.keys(state.key).find((letter) => meaning(state.key[letter]) === meaning(spot) && mayShare(letter));
  const liked = kind === "monster" ? LETTERS : [kind[0].toUpperCase(), ...LETTERS.toReversed()];
  const isFree = (letter) => !marks.includes(letter) && !(letter in state.key && isNamed(state, letter));
  const letter = same ?? [...liked, ...MORE_LETTERS].find(isFree);
  if (!same) state.key[letter] = spot;
  return letter;
}

const spotBrush = (kind) => (state, { hexes, last }) => {
  const spot = { [kind]: kind, ...readAll(formOf(kind)) };
  for (const hex of kind === "monster" ? hexes : [last]) {
    const isThere = state.hexes[hex] in state.key && meaning(state.key[state.hexes[hex]]) === meaning(spot);
    if (isThere && hexes.length === 1) state.hexes[hex] = FLOOR;
    else if (!isThere) state.hexes[hex] = letterFor(state, kind, spot);
  }
};

/** Past ten doors, the ordinary ones share a digit. */
function door(state, { last }) {
  if (isDoor(state.hexes[last])) return;
  const marks = Object.values(state.hexes);
  const isOrdinary = (digit) => !state.locked.includes(Number(digit)) && !isNamed(state, digit);
  state.hexes[last] = DIGITS.find((digit) => !marks.includes(digit)) ?? DIGITS.findLast(isOrdinary) ?? "0";
}

function lock(state, stroke) {
  door(state, stroke);
  const digit = Number(state.hexes[stroke.last]);
  state.locked = state.locked.includes(digit) ? state.locked.filter((each) => each !== digit) : [...state.locked, digit].sort();
}

function showForm() {
  const letter = work.now.hexes[tools.held];
  const spot = work.now.key[letter];
  const [kind, lists] = [kindOf(spot) ?? tools.tool(), listsFor(work.now)];
  for (const each of KINDS) formOf(each).hidden = each !== kind;
  list(formOf("ally").elements.goes_to, lists.goes_to);
  const count = Object.values(work.now.hexes).filter((each) => each === letter).length;
  const textContent = count > 1 ? `All ${count} that are marked ${letter}` : `The one marked ${letter}`;
  Object.assign(document.getElementById("chosen"), { hidden: !kindOf(spot), textContent });
  if (kindOf(spot)) fill(formOf(kind), spot);
}

panel.addEventListener("input", ({ target }) => {
  const [form, letter] = [target.closest("fieldset"), work.now.hexes[tools.held]];
  if (!(letter in work.now.key)) return;
  const value = read(form, target.name) ?? (target.name === form.dataset.kind ? "" : undefined);
  work.change((state) => (state.key[letter][target.name] = value), `${letter} ${target.name}`);
});

work.on("held", showForm);
work.on("settled", showForm);

export const spotBrushes = { door, lock, ...Object.fromEntries(KINDS.map((kind) => [kind, spotBrush(kind)])) };
