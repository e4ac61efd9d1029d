// A live table: takes the server's pushes in order, plays their steps, and swaps regions in.

import * as choosing from "./choosing.js";
import { address, announce, board, followingLog, log, table } from "./dom.js";
import * as camera from "./camera.js";
import * as playback from "./playback.js";
import { complain, send } from "./send.js";

const offline = document.getElementById("offline");
const queue = [];
let latest = Number(table.dataset.revision);
let hadFocus = false;

const isPlaying = () => table.classList.contains("playing");

function connect(delay) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${address}/live`);
  socket.onmessage = ({ data }) => {
    const push = JSON.parse(data);
    offline.hidden = true;
    if (push.go) return location.replace(push.go);
    if (push.failure) return complain(push.failure);
    delay = 250;
    if (push.revision === latest) return;
    latest = push.revision;
    if (push.regions.log !== undefined && isPlaying()) playback.skip();
    queue.push(push);
    if (!isPlaying()) showQueued();
  };
  socket.onclose = () => {
    offline.hidden = delay < 1000;
    setTimeout(() => connect(Math.min(delay * 2, 2000)), delay);
  };
}

async function showQueued() {
  choosing.clear();
  table.classList.add("playing");
  try {
    while (queue.length) {
      const push = playback.isInstant() ? merged(queue.splice(0)) : queue.shift();
      await playback.play(push.steps);
      swap(push);
    }
  } finally {
    table.classList.remove("playing");
    playback.finish();
  }
  choosing.reset();
  announce(board.querySelector(".prompt-question").textContent);
}

/** Several pushes as one, when nobody will see the positions between them. */
function merged(pushes) {
  const { revision, regions } = pushes.at(-1);
  const from = pushes.findLastIndex((push) => push.regions.log !== undefined);
  const steps = pushes.slice(from + 1).flatMap((push) => push.steps);
  if (from < 0) return { revision, regions, steps };
  const log = pushes[from].regions.log + steps.map((step) => step.line).join("");
  return { revision, regions: { ...regions, log }, steps: [] };
}

function swap({ revision, regions }) {
  const focused = document.activeElement;
  const scrolled = [".field", ".fan"].map((part) => [part, board.querySelector(part)]);
  const places = scrolled.map(([, node]) => [node?.scrollLeft ?? 0, node?.scrollTop ?? 0]);
  hadFocus = board.contains(focused) || (hadFocus && focused === document.body);
  followingLog(() => {
    for (const [id, html] of Object.entries(regions)) {
      const region = document.getElementById(id);
      if (!region.querySelector("input:focus")) region.innerHTML = html;
    }
  });
  scrolled.forEach(([part, was], at) => {
    const node = board.querySelector(part);
    if (node && node.childElementCount === was?.childElementCount) node.scrollTo(...places[at]);
  });
  camera.aim();
  board.querySelector(".now")?.scrollIntoView({ block: "nearest", inline: "center" });
  table.dataset.revision = revision;
  document.title = `${table.querySelector("h1").textContent} · Tablewright`;
  const successor = hadFocus
    ? board.querySelector("[data-option], .ending button")
    : !focused.isConnected && table.querySelector(`[data-key="${focused.dataset.key}"]`);
  if (successor) successor.focus({ preventScroll: true });
}

board.addEventListener(
  "click",
  (event) => {
    if (camera.wasDragged() || event.target.closest("[data-zoom]")) return;
    if (isPlaying()) {
      event.stopPropagation();
      playback.skip();
    } else choosing.tap(event);
  },
  true,
);

table.addEventListener("click", ({ target }) => {
  if (target.closest("[data-undo]")) send(`${address}/undo`, { revision: latest });
  const toggle = target.closest(".log-toggle");
  if (!toggle) return;
  toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
  log.scrollTop = log.scrollHeight;
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || document.querySelector("dialog[open]")) return;
  if (isPlaying()) playback.skip();
  else choosing.cancel();
});

document.fonts.ready.then(() => (log.scrollTop = log.scrollHeight));
camera.aim();
choosing.reset();
connect(250);
