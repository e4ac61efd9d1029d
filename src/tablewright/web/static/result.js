// The screen that ends a game, which can be put aside to look at the table.

import { board, table } from "./dom.js";

const result = document.getElementById("result");

/** What it covers must be out of the keyboard's reach too. */
function show(isShown) {
  result.hidden = !isShown;
  const covers = isShown && result.childElementCount > 0;
  const hadFocus = board.contains(document.activeElement);
  for (const part of board.querySelectorAll("#field, #prompt, #dock_contents")) part.inert = covers;
  if (hadFocus && result.childElementCount) board.querySelector(covers ? ".ending .buttons > *" : ".dock button")?.focus({ preventScroll: true });
}

board.addEventListener("click", ({ target }) => target.closest("[data-shows-result]") && show(result.hidden));
table.addEventListener("shown", () => show(!result.hidden || !result.childElementCount));
show(true);
