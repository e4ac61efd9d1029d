// Sending to the server, and the buttons, forms and dialogs that every page shares.

const toast = document.getElementById("toast");
let toastTimer;

export function complain(message) {
  // A modal dialog covers the page, so the message must sit inside it to be seen.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.textContent = message;
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), 7000);
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves to whether the server accepted it. A refusal is shown. Only a move may be tried again. */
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
  if (answer.go) location.assign(answer.go);
  return true;
}

/** Afterwards a "sent" event bubbles from the element. Unless it is cancelled, the dialog closes. */
async function submit(element, body) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  const dialog = element.closest("dialog");
  const accepted = await send(element.dataset.post, body);
  element.ariaBusy = null;
  const sent = new CustomEvent("sent", { bubbles: true, cancelable: true, detail: accepted });
  if (!element.dispatchEvent(sent) || !accepted) return;
  dialog?.close();
  if (element.closest("[data-reloads]")) location.reload();
}

document.addEventListener("change", async ({ target }) => {
  if (!target.dataset.uploads || !target.files.length) return;
  await send(target.dataset.uploads, target.files[0]);
  target.value = "";
});

document.addEventListener("click", ({ target }) => {
  const poster = target.closest("button[data-post]");
  if (poster) submit(poster, JSON.parse(poster.dataset.body ?? "{}"));
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
});

document.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
  if (!(target instanceof HTMLDialogElement)) return;
  const box = target.getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.post) return;
  event.preventDefault();
  document.activeElement.blur(); // a table's page leaves a region alone while it is being typed in
  submit(event.target, Object.fromEntries(new FormData(event.target)));
});
