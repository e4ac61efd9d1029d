// Posting to the routes under this page's address.

/** Resolves to the response, or throws an Error in words for the user. */
export async function post(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(location.pathname + path, request).catch(() => null);
  if (!response) throw new Error("Can't reach the table. Is Tablewright still running? Your work is kept in this browser.");
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).detail ?? "Something went wrong.");
  return response;
}

/** Gives a function that asks one question at a time, and shows only the answer to the latest. A null question cancels. */
export function asker(path, show, refuse) {
  const easel = document.getElementById("easel");
  let latest, isBusy;
  return async (question) => {
    latest = question;
    if (isBusy) return;
    isBusy = easel.classList.toggle("outdated", true);
    for (let asked; latest && asked !== latest; ) {
      asked = latest;
      const answer = await post(path, asked).then((response) => response.json()).catch((error) => error);
      if (asked !== latest) continue;
      if (answer instanceof Error) refuse(answer.message);
      else show(answer);
    }
    isBusy = easel.classList.toggle("outdated", false);
  };
}
