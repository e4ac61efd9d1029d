// Checking, saving, trying and downloading a scenario. Until it is saved, the browser keeps it.

import { complain } from "../send.js";
import { asker, post } from "./asking.js";
import { outline, wipe } from "./drawing.js";
import { fit } from "./lens.js";
import * as work from "./work.js";

const PAUSE_MS = 250;
const [deeds, findings, restored] = ["deeds", "findings", "restored"].map((id) => document.getElementById(id));
let { pack, at, draft: saved } = JSON.parse(deeds.dataset.opened);
let timer, isLeaving;

const shelf = () => `map editor ${pack} ${at ? JSON.stringify(at) : saved.words.name}`;
const isUnsaved = () => JSON.stringify(work.now) !== JSON.stringify(saved);

function report(lines, isSound = false) {
  findings.replaceChildren(...lines.map(([textContent, tone = ""]) => Object.assign(document.createElement("li"), { textContent, className: `findings ${tone}` })));
  deeds.querySelector("[data-does=try]").disabled = !isSound;
  wipe("sketch");
}

function showFindings({ problems, warnings, elsewhere }) {
  const isSound = !problems.length && !elsewhere.length;
  const lines = [...problems.map(({ text }) => [text]), ...elsewhere.map((text) => [`Elsewhere in the pack: ${text}`])];
  report([...(isSound ? [["It works.", "sound"]] : lines), ...warnings.map(({ text }) => [text, "mild"])], isSound);
  for (const hex of problems.flatMap((each) => each.hexes)) outline("sketch", hex, "flawed");
}

const ask = asker("/check", showFindings, (why) => report([[why]]));

function check() {
  const isBlank = !Object.keys(work.now.hexes).length;
  if (isBlank) report([["Drag on the grid to lay the first room.", "mild"]]);
  ask(isBlank ? null : { pack, at, draft: work.now });
}

function keep() {
  work.remember(shelf(), isUnsaved() && work.now);
  document.getElementById("state").textContent = isUnsaved() || !at ? "Not saved yet" : "Saved";
  restored.hidden ||= !isUnsaved();
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
}

function noteSaved(draft, answer) {
  work.remember(shelf(), null);
  [saved, pack, at] = [draft, answer.pack, answer.at];
  history.replaceState(null, "", answer.here);
  Object.assign(document.getElementById("pack"), { href: `/packs/${pack}`, hidden: false });
  for (const link of document.querySelectorAll("[data-in-pack]")) link.search = link.search.replace(/pack=[^&]*/, `pack=${pack}`);
  keep();
}

async function perform(deed) {
  const draft = work.now;
  const response = await post(`/${deed}`, { pack, at, draft });
  if (deed === "download") {
    const href = URL.createObjectURL(await response.blob());
    return Object.assign(document.createElement("a"), { href, download: "scenarios.toml" }).click();
  }
  const answer = await response.json();
  if (answer.here) noteSaved(draft, answer);
  isLeaving = Boolean(answer.go);
  if (isLeaving) location.assign(answer.go);
}

export function open() {
  const left = work.recalled(shelf());
  work.on("settled", keep);
  work.begin(saved);
  if (left) work.change((state) => Object.assign(state, left));
  restored.hidden = !isUnsaved();
  fit();
}

deeds.addEventListener("click", async ({ target }) => {
  const deed = target.closest("[data-does]")?.dataset.does;
  if (!deed || deeds.ariaBusy) return;
  deeds.ariaBusy = "true";
  await perform(deed).catch((error) => complain(error.message));
  deeds.ariaBusy = isLeaving || null;
});

restored.querySelector("button").addEventListener("click", () => work.change((state) => Object.assign(state, saved)));
addEventListener("beforeunload", (event) => isUnsaved() && !isLeaving && event.preventDefault());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
