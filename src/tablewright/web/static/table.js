// A live table: what the server pushes, and the chat.

import "./coach.js";
import { keepConnected } from "./connection.js";
import { fetchDialog } from "./dialogs.js";
import { address, announce, table } from "./dom.js";
import "./hint.js";
import "./result.js";
import { rememberSeat } from "./seats.js";
import { complain, send } from "./send.js";
import { fill, show } from "./showing.js";

// These never wait for steps to finish playing.
const AT_ONCE = ["undo", "notices", "company", "talk", "menu"];
const talk = document.getElementById("talk");
let latest = Number(table.dataset.revision);
let field = ""; // as the server last drew it

function patched(text, patch) {
  const lines = text.split("\n");
  return patch.flatMap((part) => (Array.isArray(part) ? lines.slice(part[0], part[0] + part[1]) : part)).join("\n");
}

function hear(push) {
  if (push.reload) return location.reload();
  if (push.failure) return complain(push.failure);
  if (push.patch) push.regions.field = patched(field, push.patch);
  field = push.regions.field ?? field;
  const said = talk.textContent;
  for (const name of AT_ONCE.filter((each) => each in push.regions)) {
    fill({ [name]: push.regions[name] });
    delete push.regions[name];
  }
  if (talk.textContent !== said) noticeTalk();
  // On reconnecting to an unchanged game, only the line that says who is away can differ.
  if (push.revision === latest) push.regions = "prompt" in push.regions ? { prompt: push.regions.prompt } : {};
  if (push.revision !== latest || push.regions.prompt) show(push);
  latest = push.revision;
}

function noticeTalk() {
  talk.scrollTop = talk.scrollHeight;
  announce(talk.lastElementChild?.textContent ?? "");
  table.querySelector('.log-toggle[aria-expanded="false"]')?.classList.add("unread");
}

table.querySelector(".chat form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const input = event.target.elements.text;
  const text = input.value;
  input.value = "";
  if (!(await send(`${address}/say`, { text }))) input.value ||= text;
});

talk.scrollTop = talk.scrollHeight;
if (address.includes("/as/")) rememberSeat(address, table.querySelector("h1").textContent);
if (location.hash === "#seats") {
  history.replaceState(null, "", address);
  fetchDialog("seats");
}
keepConnected(`${location.origin.replace("http", "ws")}${address}/live`, hear);
