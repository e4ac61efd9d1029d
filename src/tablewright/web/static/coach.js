// The notes of a guided first fight, and what each one points at.

import { announce, table } from "./dom.js";

const coach = document.getElementById("coach");
let said = "";

function point() {
  for (const each of table.querySelectorAll(".coached")) each.classList.remove("coached");
  const note = coach.querySelector("details");
  const pointed = note?.dataset.points ? [...table.querySelectorAll(note.dataset.points)] : [];
  for (const each of pointed) each.classList.add("coached");
  pointed.find((each) => each.closest(".dock"))?.scrollIntoView({ block: "nearest", inline: "center" });
  if (note && note.textContent !== said) announce((said = note.textContent));
}

table.addEventListener("shown", point);
point();
