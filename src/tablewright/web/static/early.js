// A form that is sent before the page's modules have run would leave the page, so it waits for them.
// This is no module: it must run before any form is shown.

{
  const held = new Map();
  const hold = (event) => {
    event.preventDefault();
    event.stopPropagation();
    held.set(event.target, event.submitter);
  };
  addEventListener("submit", hold, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("submit", hold, true);
    for (const [form, button] of held) form.requestSubmit(button);
  });
}
