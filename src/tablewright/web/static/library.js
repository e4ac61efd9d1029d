// Search and filters over cards. A select named "color" filters by data-color, and so on.

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

export function filter() {
  const library = document.getElementById("library");
  if (!library) return;
  const filters = library.querySelector(".filters");
  const entries = [...library.querySelectorAll("[data-entry]")];
  const sought = folded(filters.elements.search.value).split(/\s+/).filter(Boolean);
  const chosen = [...filters.querySelectorAll("select")].filter((select) => select.value);
  for (const entry of entries) {
    const words = sought.length ? folded(`${entry.textContent} ${entry.dataset.topic ?? ""}`) : "";
    entry.hidden = !(
      sought.every((word) => words.includes(word)) &&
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

document.addEventListener("input", ({ target }) => target.closest(".filters") && filter());
document.addEventListener("submit", (event) => event.target.matches(".filters") && event.preventDefault());
document.addEventListener("click", ({ target }) => {
  const search = target.closest('#library a[href*="#"]') && document.querySelector('.filters [name="search"]');
  if (!search) return;
  search.value = ""; // or the place that is linked to may be hidden
  filter();
});
addEventListener("pageshow", filter);
filter();
