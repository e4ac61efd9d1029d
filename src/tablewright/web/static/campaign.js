// A campaign's page keeps up with what the other players do.

import { redraw } from "./redrawing.js";
import { rememberSeat } from "./seats.js";

const ASK_EVERY_MS = 1000;
const shown = () => document.getElementById("campaign").dataset;

async function keepUp() {
  const response = document.hidden ? null : await fetch(`${shown().address}/stamp`).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer && answer.stamp !== shown().stamp) await redraw();
  setTimeout(keepUp, ASK_EVERY_MS);
}

if (shown().address.includes("/as/")) rememberSeat(shown().address, shown().name);
setTimeout(keepUp, ASK_EVERY_MS);
