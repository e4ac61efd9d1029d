// Makes each card's type as large as fits, and works the choices above the sheets.

const STEP = 0.94;
const SMALLEST = 0.15;
const BREAKS_WORDS_BELOW = 0.6;
const LINES = ".card-name, .card-type, .card-stats, .card-foot";
const TEXTS = ".card-body, .half > *";

const scaleOf = (part) => Number(part.style.getPropertyValue("--fit"));

function scale(part, to) {
  part.style.setProperty("--fit", to);
  part.style.overflowWrap = to < BREAKS_WORDS_BELOW ? "anywhere" : "normal";
}

function crowdedParts(card) {
  const texts = [...card.querySelectorAll(TEXTS)];
  const lines = [...card.querySelectorAll(LINES)];
  const isWide = (part) => part.scrollWidth > part.clientWidth;
  const crowded = [...texts.filter(isWide), ...lines.filter((it) => isWide(it) || it.offsetHeight > card.offsetHeight / 8)];
  const last = card.lastElementChild;
  const floor = card.clientHeight - parseFloat(getComputedStyle(card).paddingBottom);
  if (!crowded.length && last.offsetTop + last.offsetHeight > floor + 1) {
    crowded.push(texts.reduce((one, other) => (other.offsetHeight > one.offsetHeight ? other : one)));
  }
  return crowded.filter((part) => scaleOf(part) > SMALLEST);
}

// All are measured and then all are changed, so that each round costs one layout.
function fit() {
  let cards = [...document.querySelectorAll(".card")];
  for (const card of cards) for (const part of card.querySelectorAll(`${LINES}, ${TEXTS}`)) scale(part, 1);
  while (cards.length) {
    const crowded = cards.map(crowdedParts);
    for (const part of crowded.flat()) scale(part, scaleOf(part) * STEP);
    cards = cards.filter((_, at) => crowded[at].length);
  }
  document.body.dataset.fitted = "";
}

const form = document.querySelector("form");
form.addEventListener("change", () => form.submit());
document.getElementById("print").addEventListener("click", () => fitted.then(() => print()));
const fitted = Promise.allSettled([...document.fonts].map((font) => font.load())).then(fit);
addEventListener("beforeprint", () => "fitted" in document.body.dataset || fit());
