// The map editor's page for a scenario.

import { redraw } from "./drawing.js";
import "./events.js";
import { fill, read } from "./forms.js";
import { open } from "./keeping.js";
import "./keys.js";
import { listsFor, lookOf } from "./legend.js";
import "./pointers.js";
import { spotBrushes } from "./spots.js";
import { offer } from "./tools.js";
import * as work from "./work.js";

const [party, words] = ["party", "words"].map((id) => document.getElementById(id));

function show() {
  const size = Number(party.querySelector(":checked").value);
  const lookAt = (hex) => lookOf(work.now, work.now.hexes[hex], size);
  redraw(work.now, lookAt);
  const ranks = Object.keys(work.now.hexes).map((hex) => lookAt(hex).rank);
  const counts = ["normal", "elite", "boss"].map((rank) => [ranks.filter((each) => each === rank).length, rank]);
  document.getElementById("head-count").textContent = counts.filter(([count]) => count).map((each) => each.join(" ")).join(", ") || "No monsters";
}

words.addEventListener("input", ({ target }) => {
  const value = read(words, target.name) ?? (target.name === "reward" ? 0 : "");
  work.change((state) => (state.words[target.name] = value), target);
});

party.addEventListener("change", show);
work.on("redraw", show);
work.on("settled", () => fill(words, work.now.words, listsFor(work.now)));
open();
offer(spotBrushes);

// Choosing a pack in the Open dialog loads the page again, and the choosing goes on there.
if (location.hash === "#packs") document.getElementById("open").showModal();
history.replaceState(null, "", location.pathname + location.search);
