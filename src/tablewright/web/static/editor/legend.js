// What a scenario's letters and digits stand for, and how each is shown and named.

import { groundOf } from "./drawing.js";
import { folded, ranksOf } from "./forms.js";

export const KINDS = ["monster", "treasure", "plate", "mark", "objective", "ally"];
const RANKS = ["none", "normal", "elite"];

const optionsOf = (selector) => new Map([...document.querySelectorAll(`${selector} option`)].map((each) => [folded(each.value), each.dataset]));
const [monsters, emblems] = [optionsOf("#spots [name=monster]"), optionsOf("#emblems")];

export const kindOf = (spot) => KINDS.find((kind) => spot?.[kind] !== undefined);
export const isDoor = (mark) => /^\d$/.test(mark);
export const isGoalTreasure = (spot) => folded(spot.treasure) === "goal";

/** `size` is 0, 1 or 2, for a party of 2, 3 or 4. */
export function lookOf({ key, locked }, mark, size) {
  if (isDoor(mark)) {
    const isLocked = locked.includes(Number(mark));
    return { name: `${isLocked ? "locked " : ""}door ${mark}`, ground: isLocked ? "lock" : "door", badge: mark };
  }
  const [spot, kind, ground] = [key[mark], kindOf(key[mark]), groundOf(mark)];
  if (!kind) return mark === "." || ground !== "floor" ? { name: ground, ground } : { name: `${mark}, not in the key`, ground, badge: mark };
  const look = { name: `${spot[kind]} (${mark})`, ground, badge: mark };
  if (kind === "treasure") return { ...look, ground: isGoalTreasure(spot) ? "goal" : kind };
  if (kind === "plate") return { ...look, ground: kind };
  if (kind !== "monster") return { ...look, [kind === "mark" ? "ground" : "piece"]: kind, glyph: emblems.get(folded(spot.emblem))?.glyph };
  const breed = monsters.get(folded(spot.monster)) ?? {};
  const written = RANKS.find((each) => each === ranksOf(spot)[size]) ?? "normal";
  const rank = "boss" in breed && written !== "none" ? "boss" : written;
  return { ...look, name: `${look.name}, ${rank}`, piece: kind, rank, glyph: breed.glyph };
}

/** The choices for each field that names something on the map. */
export function listsFor({ hexes, key, events }) {
  const marks = [...new Set(Object.values(hexes))].sort();
  const spots = (kinds, verb, words, test = () => true) =>
    marks
      .filter((mark) => kinds.includes(kindOf(key[mark])) && test(key[mark]))
      .map((mark) => [`${verb} ${mark}`.trim(), words.replace("…", () => `${key[mark][kindOf(key[mark])]} (${mark})`)]);
  const breeds = [...marks.map((mark) => key[mark]), ...events.flatMap((each) => each.spawns)].map((each) => each?.monster);
  return {
    goal: [
      ["kill all", "Kill all enemies"],
      ["survive #", "Survive"],
      ...spots(["treasure"], "loot", "Loot the … treasure", isGoalTreasure),
      ...spots(["ally"], "escort", "Escort …"),
      ...spots(["objective"], "kill", "Destroy …"),
      ...spots(["monster"], "kill", "Kill …"),
      ...[...new Set(breeds.filter(Boolean))].map((name) => [`kill # ${name}`, `Kill so many: ${name}`]),
    ],
    lose: [
      ["", "Nothing else"],
      ["round #", "It is not won by round"],
      ...spots(["ally", "objective"], "death", "… falls"),
      ...spots(["mark", "plate"], "monster reaches", "A monster reaches …"),
    ],
    when: [
      ["start", "At the start"],
      ["round #", "In round"],
      ["every #", "Every so many rounds"],
      ...marks.filter(isDoor).map((door) => [`door ${door}`, `Door ${door} opens`]),
      ...spots(["plate"], "plate", "… is pressed"),
      ...spots(["monster", "objective", "ally"], "death", "… dies"),
    ],
    at: [...spots(["mark"], "", "…"), ...spots(KINDS.filter((kind) => kind !== "mark"), "", "…")],
    goes_to: [["", "Nowhere"], ...spots(["mark"], "", "…")],
  };
}
