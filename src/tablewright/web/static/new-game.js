// The set-up form. A field marked data-sets gives an option; data-adds gives items of a list.

import { complain, send } from "./send.js";

const form = document.getElementById("new-game");
const players = () => Number(form.elements.players.value);
const inUse = (selector) => [...form.querySelectorAll(selector)].filter((each) => each.matches(":enabled"));

function showIf(selector, test) {
  for (const element of form.querySelectorAll(selector)) {
    element.hidden = element.disabled = !test(element.dataset);
  }
}

function refresh() {
  showIf("[data-from-players]", (data) => players() >= Number(data.fromPlayers));
  showIf("[data-for-players]", (data) => players() === Number(data.forPlayers));
  showIf("[data-if]", (data) => form.querySelector(data.if));
  for (const note of form.querySelectorAll("[data-describes]")) {
    note.textContent = document.getElementById(note.dataset.describes).selectedOptions[0].dataset.note;
  }
}

function options() {
  const chosen = {};
  for (const field of inUse("[data-sets]")) {
    if (field.type === "radio" && !field.checked) continue;
    chosen[field.dataset.sets] = field.type === "checkbox" ? field.checked : field.value;
  }
  const lists = inUse(".seat").map((seat) => seat.querySelector("[data-list]:checked")?.dataset.list ?? "");
  if (lists.some(Boolean)) chosen.decks = lists;
  for (const field of inUse("[data-adds]:not(:has([data-list]:checked))")) {
    const items = field.dataset.item ? Array(Number(field.value)).fill(field.dataset.item) : [field.value];
    (chosen[field.dataset.adds] ??= []).push(...items);
  }
  return chosen;
}

form.addEventListener("change", ({ target }) => {
  refresh();
  if (target.dataset.shows) document.getElementById(target.dataset.shows).scrollIntoView({ block: "nearest" });
});
form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const chosen = options();
  const lacking = inUse("[data-needs]").find((each) => !chosen[each.dataset.needs].length);
  if (lacking) return complain(lacking.dataset.lack);
  event.submitter.disabled = true;
  await send("/tables", {
    game: form.dataset.game,
    scenario: form.elements.scenario.value || null,
    players: players(),
    bots: inUse("[data-bot]:checked").map((field) => Number(field.dataset.bot)),
    guests: inUse("[data-guest]:checked").map((field) => Number(field.dataset.guest)),
    has_strong_bots: form.elements.bots.value === "strong",
    options: chosen,
    packs: new URLSearchParams(location.search).getAll("pack"),
  });
  event.submitter.disabled = false;
});
// A deck's own page links here with its id.
const wished = form.querySelector(`[data-list][value="${CSS.escape(location.hash.slice(1))}"]`);
if (wished) wished.selected = true;
addEventListener("pageshow", refresh);
refresh();
