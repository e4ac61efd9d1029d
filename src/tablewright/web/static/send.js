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

/** Resolves to whether the server accepted it. A refusal is shown to the player. */
export async function send(url, body = {}) {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  } catch {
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

async function submit(element, body) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  const dialog = element.closest("dialog");
  const accepted = await send(element.dataset.post, body);
  element.ariaBusy = null;
  if (!accepted) return;
  dialog?.close();
  if (dialog?.hasAttribute("data-reloads")) location.reload();
}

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
