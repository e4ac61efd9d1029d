// The lab: sending its form, and following a run.

import { send } from "./send.js";

const ASK_EVERY_MS = 500;

function fieldsIn(group) {
  const fields = {};
  for (const { name, type, value, checked } of group.elements) {
    if (name === "packs") fields.packs = [...(fields.packs ?? []), ...(checked ? [value] : [])];
    else fields[name] = type === "checkbox" ? checked : value;
  }
  return fields;
}

document.getElementById("question")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.ariaBusy) return;
  const [[scope], sides, vary] = ["scope", "side", "varied"].map((it) => [...form.querySelectorAll(`[data-${it}]`)].map(fieldsIn));
  form.ariaBusy = "true";
  await send(form.dataset.address, { kind: form.dataset.kind, sides, vary, ...scope });
  form.ariaBusy = null;
});

function wordsFor({ state, share, seconds_left: left, notice }) {
  if (state === "waiting") return "Waiting for another run to finish.";
  if (!share) return "Starting…";
  if (share >= 1) return "Drawing the charts…";
  const time = left === null ? "" : left > 90 ? `, about ${Math.round(left / 60)} minutes left` : `, about ${5 * Math.ceil(left / 5)} seconds left`;
  return `${Math.floor(100 * share)}% played${time}. ${notice}`;
}

async function follow(panel) {
  const response = await fetch(panel.dataset.follows).catch(() => null);
  const run = await response?.json().catch(() => null);
  if (run && !["waiting", "running"].includes(run.state)) return location.reload();
  if (run?.share) panel.querySelector("progress").value = run.share;
  panel.querySelector("[data-words]").textContent = run ? wordsFor(run) : "Can't reach Tablewright. The games played so far are kept.";
  setTimeout(follow, ASK_EVERY_MS, panel);
}

document.querySelectorAll("[data-follows]").forEach(follow);
