// Uploading a pack's files, and the bench on which an entry is drawn as it is typed.

import { complain, fieldsOf, send } from "./send.js";

const MOST_BYTES = 10_000_000;
const PAUSE_MS = 150;

const encoded = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve({ name: file.name, data: reader.result.slice(reader.result.lastIndexOf(",") + 1) });
    reader.readAsDataURL(file);
  });

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("input[data-pack]") || !target.files.length) return;
  const files = [...target.files];
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) complain("A pack may hold at most 10 MB.");
  else await send("/packs/upload", { ...JSON.parse(target.dataset.pack), files: await Promise.all(files.map(encoded)) });
  target.value = "";
});

function tend(bench) {
  const preview = document.getElementById("preview");
  let timer, isEdited, latest = 0;

  function work() {
    const { toml, ...fields } = fieldsOf(bench);
    const cells = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, value === true ? "x" : value || ""]));
    return { ...JSON.parse(bench.dataset.work), ...(toml === undefined ? { cells } : { toml }) };
  }

  function mark() {
    const flawed = [...preview.querySelectorAll("[data-column]")].map((each) => each.dataset.column.replaceAll(" ", "_"));
    for (const field of bench.querySelectorAll("[name]")) field.ariaInvalid = flawed.includes(field.name) || null;
    bench.querySelector("[data-does=try]").disabled = !preview.querySelector("[data-can-try=true]");
  }

  async function draw() {
    const turn = ++latest;
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(work()) };
    const response = await fetch(`${bench.dataset.pack}/preview`, request).catch(() => null);
    const text = await response?.text();
    if (turn !== latest) return;
    if (!response?.ok) return complain(response ? JSON.parse(text).detail : "Can't reach the table. Is Tablewright still running?");
    const kept = [...preview.querySelector(".likeness").children];
    preview.innerHTML = text;
    const likeness = preview.querySelector(".likeness");
    // While a word is half typed, the last face that made sense stays, dimmed.
    likeness.classList.toggle("outdated", !likeness.children.length);
    if (!likeness.children.length) likeness.append(...kept);
    mark();
  }

  async function finish(deed) {
    if (bench.ariaBusy) return;
    [bench.ariaBusy, isEdited] = ["true", false];
    isEdited = !(await send(`${bench.dataset.pack}/${deed}`, work()));
    if (isEdited) bench.ariaBusy = null;
  }

  bench.addEventListener("input", () => {
    isEdited = true;
    clearTimeout(timer);
    timer = setTimeout(draw, PAUSE_MS);
  });
  bench.addEventListener("click", ({ target }) => {
    const deed = target.closest("[data-does]")?.dataset.does;
    if (deed) finish(deed);
  });
  bench.addEventListener("submit", (event) => {
    event.preventDefault();
    finish("save");
  });
  addEventListener("beforeunload", (event) => isEdited && event.preventDefault());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  mark();
}

if (document.getElementById("bench")) tend(document.getElementById("bench"));
