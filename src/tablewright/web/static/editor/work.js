// What is being painted, with undo and redo. "redraw" follows any change, and "settled" a finished one.

const MOST_STEPS = 200;
const [undoButton, redoButton] = ["undo", "redo"].map((id) => document.getElementById(id));
let [past, future] = [[], []]; // states as JSON
let settled, lastRun;

export let now;

export const on = (name, listener) => document.addEventListener(name, listener);
const tell = (name) => document.dispatchEvent(new Event(name));

export function begin(state) {
  become(JSON.stringify(state));
}

function become(text, run) {
  [settled, now, lastRun] = [text, JSON.parse(text), run];
  [undoButton.disabled, redoButton.disabled] = [!past.length, !future.length];
  tell("redraw");
  tell("settled");
}

/** Shows an edit in the place of the last one that was not settled. */
export function attempt(edit = () => {}) {
  now = JSON.parse(settled);
  edit(now);
  tell("redraw");
}

/** Changes of one `run`, such as typing in a field, are undone together. */
export function settle(run) {
  if (JSON.stringify(now) === settled) return;
  if (!run || run !== lastRun) past = [...past.slice(-MOST_STEPS), settled];
  future = [];
  become(JSON.stringify(now), run);
}

export function change(edit, run) {
  now = JSON.parse(settled);
  edit(now);
  settle(run);
}

function travel(from, to) {
  if (!from.length) return;
  to.push(settled);
  become(from.pop());
}

/** What the browser keeps under this name. It may keep nothing, or be full. */
export function recalled(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, state) {
  try {
    if (state) localStorage.setItem(name, JSON.stringify(state));
    else localStorage.removeItem(name);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

undoButton.addEventListener("click", () => travel(past, future));
redoButton.addEventListener("click", () => travel(future, past));

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  if (event.target.matches("textarea, input:not([type=radio], [type=checkbox])")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redoButton : undoButton).click();
});
