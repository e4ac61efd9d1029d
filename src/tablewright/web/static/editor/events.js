// A scenario's events, and the monsters that each spawns, as forms.

import { fill, read, readAll } from "./forms.js";
import { listsFor } from "./legend.js";
import * as work from "./work.js";

const events = document.getElementById("events");

const placeOf = (form) => [...form.parentNode.children].indexOf(form);
const spawnsOf = (event) => (Array.isArray(event.spawns) ? event.spawns : []);

/** Keeps the forms that are there, and with them the focus. */
function formsFor(holder, template, tables, lists) {
  while (holder.children.length > tables.length) holder.lastElementChild.remove();
  while (holder.children.length < tables.length) holder.append(document.getElementById(template).content.firstElementChild.cloneNode(true));
  tables.forEach((table, place) => fill(holder.children[place], table, lists));
}

/** The list that holds this form's table. */
function listOf(state, form) {
  return form.matches(".event") ? state.events : state.events[placeOf(form.closest(".event"))].spawns;
}

work.on("settled", () => {
  const lists = listsFor(work.now);
  formsFor(events, "event", work.now.events, lists);
  work.now.events.forEach((event, place) => formsFor(events.children[place].querySelector("[data-spawns]"), "spawn", spawnsOf(event), lists));
});

events.addEventListener("input", ({ target }) => {
  const form = target.closest("fieldset");
  work.change((state) => (listOf(state, form)[placeOf(form)][target.name] = read(form, target.name)), target);
});

events.addEventListener("click", ({ target }) => {
  const form = target.closest("fieldset");
  if (target.closest("[data-removes]")) work.change((state) => listOf(state, form).splice(placeOf(form), 1));
  if (!target.closest("[data-adds]")) return;
  work.change((state) => {
    const event = state.events[placeOf(form)];
    const spawn = { at: listsFor(state).at[0]?.[0] ?? "", ...readAll(document.querySelector('[data-kind="monster"]')) };
    event.spawns = [...spawnsOf(event), spawn];
  });
});

// It starts by opening any locked door that nothing opens yet.
document.getElementById("add-event").addEventListener("click", () => {
  work.change((state) => {
    const opens = state.locked.filter((door) => !state.events.some((each) => [each.opens].flat().includes(door)));
    const plate = listsFor(state).when.find(([each]) => each.startsWith("plate"));
    state.events.push(opens.length ? { when: plate?.[0] ?? "round 3", opens } : { when: "start" });
  });
  events.lastElementChild.querySelector("select").focus();
});
