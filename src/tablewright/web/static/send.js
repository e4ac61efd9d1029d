// Sending to the server, and the buttons, forms and dialogs that every page shares.

const toast = document.getElementById("toast");
let toastTimer;
const overtaken = new WeakSet(); // forms that were changed again while they were being sent

export function complain(message) {
  const place = document.querySelector("dialog[open] [data-complaints]");
  if (place) return Object.assign(place, { textContent: message, hidden: false });
  // A modal dialog covers the page, so the message must sit inside it to be seen.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.textContent = message;
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), 7000);
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves to the server's answer, or to false if it refused, which is shown. Only a move may be tried again. */
export async function send(url, body = {}, tries = 1) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(url, tries > 1 ? { ...request, signal: AbortSignal.timeout(8000) } : request).catch(() => null);
  // A proxy answers 502 or 504 while the table restarts.
  if (tries > 1 && (!response || [502, 504].includes(response.status))) return pause(1000).then(() => send(url, body, tries - 1));
  if (!response) {
    complain("Can't reach the table. Is Tablewright still running? Your game is saved.");
    return false;
  }
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) {
    complain(answer.detail ?? "Something went wrong. The game stays as it was.");
    return false;
  }
  toast.hidden = true;
  if (answer.here) history.replaceState(null, "", answer.here); // where Back should lead
  if (answer.go) location.assign(answer.go);
  return answer;
}

/** Afterwards a "sent" event bubbles from the element. Unless it is cancelled, the dialog closes. */
async function submit(element, fields) {
  if (element.ariaBusy) return void (element.hasAttribute("data-submits") && overtaken.add(element));
  element.ariaBusy = "true";
  const dialog = element.closest("dialog");
  const accepted = await send(element.dataset.post, { ...JSON.parse(element.dataset.body ?? "{}"), ...fields });
  element.ariaBusy = null;
  const sent = new CustomEvent("sent", { bubbles: true, cancelable: true, detail: { accepted, fields } });
  if (overtaken.delete(element)) return submit(element, fieldsOf(element));
  if (!element.dispatchEvent(sent) || !accepted) return;
  dialog?.close();
  if (element.closest("[data-reloads]")) location.reload();
}

/** A form's fields. A checkbox with no value of its own gives true or false, and others a list. */
export function fieldsOf(form) {
  const fields = Object.fromEntries(new FormData(form));
  for (const box of form.querySelectorAll("[type=checkbox][name]:not([value])")) fields[box.name] = box.checked;
  for (const { name } of form.querySelectorAll("[type=checkbox][value]:checked")) fields[name] = new FormData(form).getAll(name);
  return fields;
}

async function textOf(file) {
  const bytes = new Uint8Array(await file.slice(0, 100_000).arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
}

async function copy(button) {
  const field = button.closest(".invitation, form").querySelector("input, textarea");
  field.select();
  // The clipboard's own interface is only for https and localhost.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  button.textContent = "Copied";
}

document.addEventListener("change", async ({ target }) => {
  if (target.form?.matches("[data-submits], [data-navigates]")) target.form.requestSubmit();
  if (!target.matches("[data-uploads], [data-fills]") || !target.files.length) return;
  if (target.dataset.uploads) await send(target.dataset.uploads, target.files[0]);
  else target.form.elements[target.dataset.fills].value = await textOf(target.files[0]);
  target.value = "";
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const poster = target.closest(":is(button, a)[data-post]");
  if (poster) {
    event.preventDefault();
    submit(poster, {});
  }
  if (target.closest("[data-copies]")) copy(target.closest("[data-copies]"));
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
});

// What was left half done in a dialog would hide what stands, the next time that it opens.
document.addEventListener("close", ({ target }) => {
  for (const place of target.querySelectorAll("[data-complaints]")) {
    place.hidden = true;
    place.closest("form").reset();
  }
}, true);

document.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
  if (!(target instanceof HTMLDialogElement)) return;
  const box = target.getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.post) return;
  event.preventDefault();
  // A page leaves a field alone while it is being typed in.
  if (!event.target.hasAttribute("data-submits")) document.activeElement.blur();
  submit(event.target, fieldsOf(event.target));
});
