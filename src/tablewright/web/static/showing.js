// Showing the server's pushes in order: their steps are played, and then their regions swapped in.

import * as camera from "./camera.js";
import * as choosing from "./choosing.js";
import { announce, board, followingLog, log, table } from "./dom.js";
import * as map from "./map.js";
import * as playback from "./playback.js";
import { beforeDealing } from "./travel.js";

const queue = [];
let hadFocus = false;
let wanted; // a card that was tapped while steps played
const drawn = { field: document.getElementById("field").innerHTML, overlay: document.getElementById("overlay")?.innerHTML };

// Redrawing between a finger's press and its release would lose the tap.
let tapEnded = null;
board.addEventListener("pointerdown", () => {
  tapEnded = new Promise((resolve) => {
    setTimeout(resolve, 600);
    addEventListener("click", () => setTimeout(resolve), { once: true, capture: true });
  });
});

const isPlaying = () => table.classList.contains("playing");

/** Resolves once all is shown, unless earlier pushes are still playing. */
export async function show(push) {
  if (push.regions.log !== undefined && isPlaying()) playback.skip();
  queue.push(push);
  if (isPlaying() || queue.length > 1) return;
  await tapEnded;
  map.stopPicking();
  const resume = choosing.suspend();
  const question = board.querySelector(".prompt-question").textContent;
  const decision = choosing.openDecision();
  table.classList.add("playing");
  try {
    while (queue.length) {
      const { revision, regions, steps } = playback.isInstant() ? merged(queue.splice(0)) : queue.shift();
      await playback.play(steps);
      for (const name in drawn) drawn[name] = regions[name] ?? drawn[name];
      // Steps leave their marks on the field, and a new field comes without this seat's overlay.
      swap(steps.length || "field" in regions ? { ...drawn, ...regions } : regions);
      table.dataset.revision = revision;
    }
  } finally {
    queue.length = 0;
    table.classList.remove("playing");
    playback.finish();
  }
  resume();
  const card = wanted && choosing.elementFor(wanted);
  if (card) choosing.select(card, false);
  wanted = undefined;
  const asked = board.querySelector(".prompt-question").textContent;
  if (asked !== question) announce(asked);
  if (choosing.openDecision() !== decision) choosing.selectAnyLoneHex();
  table.dispatchEvent(new Event("shown"));
}

/** Several pushes as one, when nobody will see the positions between them. */
function merged(pushes) {
  const { revision } = pushes.at(-1);
  const regions = Object.assign({}, ...pushes.map((push) => push.regions));
  const from = pushes.findLastIndex((push) => push.regions.log !== undefined);
  const steps = pushes.slice(from + 1).flatMap((push) => push.steps);
  if (from < 0) return { revision, regions, steps };
  return { revision, regions: { ...regions, log: regions.log + steps.map((step) => step.line).join("") }, steps: [] };
}

/** A region that is being typed in waits until the typing ends. */
export function fill(regions) {
  const focused = document.activeElement;
  followingLog(() => {
    for (const [id, html] of Object.entries(regions)) {
      const region = document.getElementById(id);
      if (!region) continue;
      region.waiting = region.querySelector("input:focus") ? html : undefined;
      if (region.waiting !== undefined) continue;
      const typed = [...region.querySelectorAll("input[name]")].filter((each) => each.value !== each.defaultValue);
      region.innerHTML = html;
      for (const { name, value } of typed) Object.assign(region.querySelector(`input[name="${name}"]`) ?? {}, { value });
    }
  });
  if (!focused.isConnected) table.querySelector(`[data-key="${focused.dataset.key}"]`)?.focus({ preventScroll: true });
}

table.addEventListener("focusout", ({ target, relatedTarget }) => {
  const region = target.closest("#menu, #company");
  if (region?.waiting !== undefined && !region.contains(relatedTarget)) setTimeout(() => region.waiting && fill({ [region.id]: region.waiting }));
});

function swap(regions) {
  const focused = document.activeElement;
  const like = (node) => [...board.getElementsByClassName(node.classList[0])];
  const scrolled = [...board.querySelectorAll("div[class], ul[class]")]
    .filter((node) => node.scrollLeft || node.scrollTop)
    .map((node) => ({ node, at: like(node).indexOf(node), place: [node.scrollLeft, node.scrollTop] }));
  hadFocus = board.contains(focused) || (hadFocus && focused === document.body);
  const deal = beforeDealing();
  fill(regions);
  if (!playback.isInstant()) deal();
  for (const { node, at, place } of scrolled) {
    const twin = like(node)[at];
    if (twin?.childElementCount === node.childElementCount) twin.scrollTo(...place);
  }
  camera.follow();
  board.querySelector(".now")?.scrollIntoView({ block: "nearest", inline: "center" });
  document.title = `${table.querySelector("h1").textContent} · Tablewright`;
  if (hadFocus && !board.contains(document.activeElement)) board.querySelector("[data-option], .ending .buttons > *")?.focus({ preventScroll: true });
}

board.addEventListener(
  "click",
  (event) => {
    if (camera.wasDragged() || event.target.closest("[data-zoom], .transport")) return;
    if (isPlaying()) {
      event.stopPropagation();
      wanted = event.target.closest(".pick[data-option]")?.dataset.option;
      playback.skip();
    } else choosing.tap(event);
  },
  true,
);

table.querySelector(".log-toggle").addEventListener("click", ({ currentTarget: toggle }) => {
  toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
  toggle.classList.remove("unread");
  for (const list of table.querySelectorAll("#log, #talk")) list.scrollTop = list.scrollHeight;
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || document.querySelector("dialog[open]")) return;
  if (isPlaying()) playback.skip();
  else choosing.cancel();
});

document.fonts.ready.then(() => (log.scrollTop = log.scrollHeight));
camera.follow();
choosing.reset();
choosing.selectAnyLoneHex();
