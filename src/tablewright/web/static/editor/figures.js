// The figures of a position: placing them, naming them, and the position as `monster-move` reads it.

import { MARKS, carry } from "./brushes.js";
import { groundOf } from "./drawing.js";
import { axial } from "./hexes.js";

const USUAL_INITIATIVE = 50;
const AFTER_EVERY_CARD = 100;
const NAMES = { active: "The monster", other: "Another monster", character: "Character", summon: "Summon" };

const placed = ({ figures }, test) => Object.keys(figures).filter((hex) => test(figures[hex]));
const isEnemy = ({ kind }) => kind === "character" || kind === "summon";
const letterOf = ({ kind, number }) => (kind === "summon" ? String.fromCharCode(65 + ((number - 1) % 26)) : number);

export const activeHex = (state) => placed(state, ({ kind }) => kind === "active")[0];
export const nameOf = (figure) => (isEnemy(figure) ? `${NAMES[figure.kind]} ${letterOf(figure)}` : NAMES[figure.kind]);
export const enemyHexes = (state) => placed(state, isEnemy).sort((...two) => nameOf(state.figures[two[0]]).localeCompare(nameOf(state.figures[two[1]])));

const figureBrush = (kind) => (state, stroke) => {
  const { figures } = state;
  const { first, last, hexes } = stroke;
  if (figures[first] && hexes.length > 1) return carry(state, stroke);
  if (figures[last]?.kind === kind && kind !== "active") return void delete figures[last];
  if (figures[last] || !(last in state.hexes)) return;
  if (kind === "active") delete figures[activeHex(state)];
  let number = 1;
  while (Object.values(figures).some((each) => each.kind === kind && each.number === number)) number++;
  figures[last] = isEnemy({ kind }) ? { kind, number, initiative: USUAL_INITIATIVE, state: "" } : { kind };
};

export const figureBrushes = Object.fromEntries(Object.keys(NAMES).map((kind) => [kind, figureBrush(kind)]));

export function lookOf({ hexes, figures }, hex) {
  const [ground, figure] = [groundOf(hexes[hex]), figures[hex]];
  if (!figure) return { name: ground, ground };
  const look = { name: `${nameOf(figure)}, on ${ground}`, ground, piece: figure.kind };
  if (!isEnemy(figure)) return look;
  return { ...look, badge: letterOf(figure), number: figure.state === "resting" ? "rest" : figure.initiative, rank: figure.state === "invisible" ? "none" : "normal" };
}

export function positionOf(state) {
  const { hexes, walls, figures, monster } = state;
  const marked = (name) => Object.keys(hexes).filter((hex) => hexes[hex] === MARKS[name]).map(axial);
  const seen = enemyHexes(state).filter((hex) => figures[hex].state !== "invisible");
  // A summon ranks just before its summoner, so with one about the numbers are doubled to make room.
  const spread = seen.some((hex) => figures[hex].kind === "summon") ? 2 : 1;
  const rank = (figure) => (figure.state === "resting" ? AFTER_EVERY_CARD : figure.initiative) * spread - (figure.kind === "summon");
  return {
    floor: Object.keys(hexes).map(axial),
    thin_walls: walls,
    obstacles: marked("obstacle"),
    traps: marked("trap"),
    hazardous: marked("hazard"),
    difficult: marked("difficult"),
    allies: placed(state, ({ kind }) => kind === "other").map(axial),
    invisible: placed(state, (figure) => figure.state === "invisible").map(axial),
    enemies: seen.map((hex) => ({ at: axial(hex), initiative: rank(figures[hex]) })),
    monster: { ...monster, at: axial(activeHex(state)), area: monster.area.filter((hex) => monster.range || hex !== "0,0").map(axial) },
  };
}
