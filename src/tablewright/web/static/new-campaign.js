// The form that starts a campaign.

import { fieldsOf, send } from "./send.js";

const form = document.getElementById("new-campaign");
const rows = [...form.querySelectorAll("[data-player]")];

function refresh() {
  for (const row of rows) row.hidden = Number(row.dataset.player) > Number(form.elements.players.value);
}

form.addEventListener("change", refresh);
form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const fields = fieldsOf(form);
  event.submitter.disabled = true;
  await send("/campaigns", {
    game: form.dataset.game,
    name: fields.title,
    master: fields.master,
    has_strong_bots: fields.bots === "strong",
    packs: fields.packs,
    players: rows.filter((row) => !row.hidden).map(({ dataset: { player } }) => ({ name: fields[`name-${player}`], holder: fields[`holder-${player}`] })),
    options: Object.fromEntries([...form.querySelectorAll("[data-sets]")].map(({ name }) => [name, fields[name]])),
  });
  event.submitter.disabled = false;
});
addEventListener("pageshow", refresh);
refresh();
