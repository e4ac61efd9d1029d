// Between a table of a scenario and the fields that edit it. What has no field is left alone.

export const folded = (name) => String(name).toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const controlsOf = (form) => [...form.querySelectorAll("[name]")].filter((each) => each.closest("fieldset") === form);

/** One for each size of party, however they were written. */
export function ranksOf({ ranks = "normal" }) {
  const words = String(ranks).toLowerCase().match(/\p{L}+/gu) ?? [];
  return [0, 1, 2].map((size) => words[size] ?? words[0] ?? "normal");
}

/** A value that a list lacks is added to it, so that it shows as it was written. */
function set(control, value) {
  if (control.type === "checkbox") return void (control.checked = Boolean(value));
  if (control.options) {
    const options = [...control.options];
    const known = options.find((each) => each.value === value) ?? (control.name === "monster" && options.find((each) => folded(each.value) === folded(value)));
    (known || control.appendChild(new Option(value))).selected = true;
  } else if (control !== document.activeElement) control.value = value;
}

/** `lists` are the [value, words] of each list that depends on the map. A "#" in a value takes a number. */
export function fill(form, table, lists = {}) {
  const controls = controlsOf(form);
  for (const name of new Set(controls.map((each) => each.name))) {
    const [control, ...others] = controls.filter((each) => each.name === name);
    const value = String(name === "opens" ? [table.opens ?? []].flat().join(" ") : (table[name] ?? ""));
    if (lists[name]) list(control, lists[name]);
    if (name === "ranks") [control, ...others].forEach((each, size) => set(each, ranksOf(table)[size]));
    else if (others.length) {
      const numbered = value.replace(/\d+/, "#");
      const isNumbered = numbered !== value && lists[name].some(([each]) => each === numbered);
      set(control, isNumbered ? numbered : value);
      if (isNumbered) set(others[0], value.match(/\d+/)[0]);
      others[0].parentNode.hidden = !isNumbered;
    } else set(control, control.type === "checkbox" ? table[name] : value);
  }
}

export function list(select, options) {
  const { value } = select;
  if (select.dataset.listed === JSON.stringify(options)) return;
  select.dataset.listed = JSON.stringify(options);
  select.replaceChildren(...options.map(([each, words]) => new Option(words, each, false, each === value)));
}

/** Undefined where a file would leave it out. */
export function read(form, name) {
  const controls = controlsOf(form).filter((each) => each.name === name);
  const [{ type, value, checked }, number] = controls;
  if (name === "ranks") {
    const ranks = controls.map((each) => each.value);
    return new Set(ranks).size > 1 ? ranks.join(" ") : value === "normal" ? undefined : value;
  }
  if (name === "opens") return value.match(/\d/g)?.map(Number);
  if (number) return value.replace("#", number.value || 1);
  return (type === "checkbox" ? checked : type === "number" ? Math.trunc(value) : value) || undefined;
}

export function readAll(form) {
  return JSON.parse(JSON.stringify(Object.fromEntries(controlsOf(form).map(({ name }) => [name, read(form, name)]))));
}
