// Search and filters on a Cards page. A select named "color" filters by data-color, and so on.

const library = document.getElementById("library");
const filters = library.querySelector(".filters");
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const entries = [...library.querySelectorAll("[data-entry]")];
const words = new Map(entries.map((entry) => [entry, folded(entry.textContent)]));

function refresh() {
  const sought = folded(filters.elements.search.value).split(/\s+/);
  const chosen = [...filters.querySelectorAll("select")].filter((select) => select.value);
  for (const entry of entries) {
    entry.hidden = !(
      sought.every((word) => words.get(entry).includes(word)) &&
      chosen.every((select) => entry.dataset[select.name]?.split(" ").includes(select.value))
    );
  }
  for (const group of library.querySelectorAll("[data-group]")) {
    group.hidden = !group.querySelector("[data-entry]:not([hidden])");
  }
  const shown = entries.filter((entry) => !entry.hidden).length;
  filters.querySelector("output").value = `${shown} shown`;
  library.querySelector("[data-nothing]").hidden = shown > 0;
}

filters.addEventListener("input", refresh);
filters.addEventListener("submit", (event) => event.preventDefault());
addEventListener("pageshow", refresh);
refresh();
