// Whatever has `data-term` explains itself: on a tap, on focus, under the mouse, or when held.

const tip = document.getElementById("tip");
const HOLD_MS = 500;
const MOST_TERMS = 6;
// A tap on one of these answers a question or opens something, so it is not taken for a query.
const BUSY = ":is(button, a, label):not(.pick), [data-at-once], [data-post], .lit, .playing";
let glossary;
let anchor = null;
let timer;
let wasHeld = false;

async function entries() {
  glossary ??= fetch(tip.dataset.rules)
    .then((response) => response.text())
    .then((text) => new DOMParser().parseFromString(text, "text/html").querySelectorAll("[data-defines]"))
    .then((found) => new Map([...found].map((entry) => [entry.dataset.defines, entry])));
  return glossary.catch(() => ((glossary = undefined), new Map()));
}

function hide() {
  clearTimeout(timer);
  anchor?.removeAttribute("aria-describedby");
  anchor = null;
  tip.hidden = true;
}

async function explain(element, isByKeyboard = false) {
  hide();
  const marked = [...(element.matches("[data-term]") ? [element] : []), ...element.querySelectorAll("[data-term]")];
  if (!marked.length) return;
  anchor = element;
  const known = await entries();
  if (anchor !== element || !element.isConnected) return;
  const shown = [...new Set(marked.map((each) => known.get(each.dataset.term)))].filter(Boolean).slice(0, MOST_TERMS);
  if (!shown.length) return;
  tip.querySelector("p").textContent = element.dataset.detail ?? "";
  tip.querySelector("dl").replaceChildren(...shown.map((entry) => entry.cloneNode(true)));
  tip.querySelector("small").hidden = !isByKeyboard;
  for (const link of tip.querySelectorAll("a")) link.target = "rules";
  for (const entry of tip.querySelectorAll("[data-entry]")) delete entry.dataset.entry;
  // A modal dialog covers the page, so the tip must sit inside it to be seen.
  (element.closest("dialog") ?? document.body).append(tip);
  tip.hidden = false;
  element.setAttribute("aria-describedby", "tip");
  place(element);
}

/** At a table it keeps clear of the play: over the log, or on a phone at the far edge. */
function place(element) {
  const box = element.getBoundingClientRect();
  const isAtTable = Boolean(element.closest("#board"));
  const log = document.getElementById("log")?.getBoundingClientRect();
  const isOverLog = isAtTable && log?.width > 0;
  tip.style.width = isOverLog ? `${log.width - 12}px` : "";
  const { offsetWidth: width, offsetHeight: height } = tip;
  let [x, y] = [box.left + box.width / 2 - width / 2, box.top - height - 8];
  if (isOverLog) [x, y] = [log.left + 6, log.bottom - height - 6];
  else if (isAtTable) y = box.top > innerHeight / 2 ? 0 : innerHeight;
  else if (y < 0) y = box.bottom + 8;
  const within = (at, most) => `${Math.max(4, Math.min(at, most - 4))}px`;
  tip.style.left = within(x, document.documentElement.clientWidth - width);
  tip.style.top = within(y, innerHeight - height);
}

const subjectOf = (target) => target.closest("[data-term]") ?? target.closest(".card");

addEventListener(
  "click",
  (event) => {
    const { target } = event;
    if (tip.contains(target) || (!event.detail && !wasHeld)) return;
    const term = target.closest("[data-term]");
    const isQuery = wasHeld || (term && !term.closest(BUSY));
    if (isQuery && !wasHeld) explain(term);
    if (!isQuery) hide();
    else if (wasHeld || !term.closest(".pick, [data-refusal]")) {
      event.stopPropagation();
      event.preventDefault();
    }
    wasHeld = false;
  },
  true,
);

addEventListener("pointerdown", ({ target, pointerType }) => {
  wasHeld = false;
  const held = pointerType !== "mouse" && (target.closest(".half, .card, .plate, .row") ?? subjectOf(target));
  if (!held) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    explain(held);
    wasHeld = anchor !== null;
  }, HOLD_MS);
});
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => clearTimeout(timer));
addEventListener("contextmenu", (event) => wasHeld && event.preventDefault());

addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType !== "mouse") return;
  clearTimeout(timer);
  const term = target.closest("[data-term]");
  if (term) timer = setTimeout(() => explain(term), HOLD_MS);
  else if (anchor && !tip.contains(target) && !anchor.matches(":focus")) timer = setTimeout(hide, 4 * HOLD_MS);
});

addEventListener("focusin", ({ target }) => {
  if (tip.contains(target) || !target.matches(":focus-visible")) return;
  // A figure's badges are beside its button, not in it.
  const subject = target.matches(".plate") ? target.parentElement : target;
  if (subject.matches("dialog")) hide();
  else explain(subject, true);
});

let returnTo = null;
addEventListener(
  "keydown",
  (event) => {
    const { key, target } = event;
    wasHeld = false;
    if (key === "Tab") reachByKeyboard();
    if (key === "?" && anchor && !target.matches("input, textarea")) {
      returnTo = target;
      tip.querySelector("a")?.focus();
    }
    if (key !== "Escape") return;
    if (tip.contains(target)) {
      event.stopPropagation();
      event.preventDefault();
      returnTo?.focus();
    }
    hide();
  },
  true,
);

/** Done late, so that it covers whatever has been drawn since the page loaded. */
function reachByKeyboard() {
  const holders = ".card:not(.small), .elements, .details > p, .details > .tactic, .portrait";
  for (const holder of document.querySelectorAll(`:is(${holders}):has([data-term]):not([tabindex], button *, [aria-hidden] *, :has(button))`)) holder.tabIndex = 0;
}

addEventListener("scroll", ({ target }) => anchor && target.contains(anchor) && (anchor.matches(":focus") ? place(anchor) : hide()), true);
addEventListener("close", hide, true);
addEventListener("shown", () => anchor?.isConnected || hide(), true);
