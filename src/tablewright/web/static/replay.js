// Stepping through a finished game.

import { address, table } from "./dom.js";
import * as playback from "./playback.js";
import { complain } from "./send.js";
import { show } from "./showing.js";

const slider = table.querySelector(".transport input");
const player = table.querySelector("[data-plays]");
let journey = Promise.resolve();

const isPlaying = () => player.ariaPressed === "true";

function setPlaying(isOn) {
  player.ariaPressed = String(isOn);
  player.textContent = isOn ? "Pause" : "Play";
}

async function catchUp() {
  const [from, turn] = [Number(table.dataset.turn), slider.valueAsNumber];
  if (turn === from) return;
  const response = await fetch(`${address}/replay/${turn}?plays=${turn === from + 1}`).catch(() => null);
  if (!response?.ok) {
    setPlaying(false);
    slider.value = from;
    return complain("Can't fetch that turn. Is Tablewright still running?");
  }
  await show(await response.json());
  table.dataset.turn = turn;
}

function goTo(turn) {
  slider.value = turn;
  if (table.classList.contains("playing")) playback.skip();
  return (journey = journey.then(catchUp));
}

async function play() {
  if (slider.value === slider.max) await goTo(0);
  while (isPlaying() && slider.value !== slider.max) {
    await goTo(slider.valueAsNumber + 1);
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
  setPlaying(false);
}

player.addEventListener("click", () => {
  setPlaying(!isPlaying());
  if (isPlaying()) play();
});
slider.addEventListener("input", () => {
  setPlaying(false);
  goTo(slider.value);
});
for (const button of table.querySelectorAll("[data-step]")) {
  button.addEventListener("click", () => {
    setPlaying(false);
    goTo(slider.valueAsNumber + Number(button.dataset.step));
  });
}
