// The map editor's page for "Where does this monster go?".

import { present, say } from "./answer.js";
import { asker } from "./asking.js";
import { FLOOR } from "./brushes.js";
import { redraw } from "./drawing.js";
import { activeHex, enemyHexes, figureBrushes, lookOf, nameOf, positionOf } from "./figures.js";
import { block } from "./hexes.js";
import "./keys.js";
import { fit } from "./lens.js";
import "./pointers.js";
import { choose, offer, tool } from "./tools.js";
import * as work from "./work.js";

const SHELF = "monster position";
const PLAIN_ROOM = {
  hexes: Object.fromEntries(block("0,0", "3,6").map((hex) => [hex, FLOOR])),
  walls: [],
  figures: {},
  monster: { move: 2, range: 0, targets: 1, flying: false, jumping: false, muddled: false, area: [] },
};
const [monster, enemies, line] = ["monster", "enemies", "line"].map((id) => document.getElementById(id));
let standing; // the figures of the position last asked about

const ask = asker("", (answer) => present(answer, standing), (why) => say("That can't be answered.", why));
const numberIn = ({ value, min, max }) => Math.min(Math.max(Math.trunc(value), min), max);

function showNumber(field, value) {
  if (field !== document.activeElement || numberIn(field) !== value) field.value = value;
}

function showMonster({ area, ...stats }) {
  for (const [name, value] of Object.entries(stats)) {
    if (typeof value === "boolean") monster.elements[name].checked = value;
    else showNumber(monster.elements[name], value);
  }
  for (const box of monster.querySelectorAll("[name=area]")) {
    box.disabled = box.value === "0,0" && !stats.range;
    box.checked = area.includes(box.value) && !box.disabled;
  }
  const size = monster.querySelectorAll("[name=area]:checked").length;
  document.getElementById("area-size").textContent = size ? `${size} ${size > 1 ? "hexes" : "hex"}` : "none";
}

function showEnemies() {
  const hexes = enemyHexes(work.now);
  while (enemies.children.length > hexes.length) enemies.lastElementChild.remove();
  hexes.forEach((hex, place) => {
    const row = enemies.children[place] ?? enemies.appendChild(document.getElementById("enemy").content.firstElementChild.cloneNode(true));
    const figure = work.now.figures[hex];
    row.dataset.hex = hex;
    row.ariaLabel = row.querySelector("b").textContent = nameOf(figure);
    row.elements.state.value = figure.state;
    showNumber(row.elements.initiative, figure.initiative);
  });
}

function answer() {
  const position = activeHex(work.now) && positionOf(work.now);
  const isReady = position && enemyHexes(work.now).length;
  standing = work.now.figures;
  line.querySelector("textarea").value = position ? JSON.stringify(position) : "";
  line.querySelector("[data-copies]").textContent = "Copy";
  document.querySelector("[data-opens=line]").disabled = !position;
  ask(isReady ? position : null);
  if (!position) say("Tap the monster's hex.", "Then add the characters, and whatever else is in the room.");
  else if (!isReady) say("Now tap each character's hex.", "Their initiatives only matter in a tie.");
  if (position && !isReady && tool() === "active") choose("character");
}

monster.addEventListener("input", ({ target }) => {
  const { name, checked, type } = target;
  const area = [...monster.querySelectorAll("[name=area]:checked")].map((box) => box.value);
  work.change((state) => {
    if (checked && ["flying", "jumping"].includes(name)) state.monster.flying = state.monster.jumping = false;
    state.monster[name] = name === "area" ? area : type === "checkbox" ? checked : numberIn(target);
  }, target);
});

monster.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  const field = button?.parentNode.querySelector("input");
  field?.stepUp(Number(button.dataset.step));
  field?.dispatchEvent(new Event("input", { bubbles: true }));
});

enemies.addEventListener("input", ({ target }) => {
  const value = target.type === "number" ? numberIn(target) : target.value;
  work.change((state) => (state.figures[target.closest("fieldset").dataset.hex][target.name] = value), target);
});

document.getElementById("easel").addEventListener("focusin", ({ target }) => target.type === "number" && target.select());

document.getElementById("clear").addEventListener("click", () => {
  work.change((state) => Object.assign(state, PLAIN_ROOM));
  choose("active");
  fit();
});

work.on("redraw", () => redraw(work.now, (hex) => lookOf(work.now, hex)));
work.on("settled", () => {
  work.remember(SHELF, work.now);
  showMonster(work.now.monster);
  showEnemies();
  answer();
});
work.begin({ ...PLAIN_ROOM, ...work.recalled(SHELF) });
offer(figureBrushes);
fit();
