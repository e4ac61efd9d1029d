// The parts of a table's page that its scripts share.

export const table = document.getElementById("table");
export const board = document.getElementById("board");
export const log = document.getElementById("log");
export const address = table.dataset.address;

export const figureNamed = (id) => board.querySelector(`[data-figure="${CSS.escape(id)}"]`);

/** Puts words in the prompt line in place of its question. With none, the question returns. */
export function say(words = "", warning = "") {
  board.querySelector(".prompt-now").textContent = words;
  board.querySelector(".prompt-warning").textContent = warning;
}

/** Adds to what a screen reader has yet to say. The log can't do this, as a phone hides it. */
export function announce(words) {
  const announcer = document.getElementById("announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (announcer.childElementCount > 30) announcer.firstElementChild.remove();
}

/** Runs `change`, and keeps the log at its end unless the player has scrolled back. */
export function followingLog(change) {
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  change();
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}
