// The front door. A link's secret is taken out of the address bar, and traded for a cookie.

import { knownSeats } from "./seats.js";
import "./send.js";

const form = document.getElementById("enter");
const made = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

function enter() {
  if (location.hash.length < 2 || location.pathname !== "/enter") return;
  form.elements.text.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  form.requestSubmit();
}

for (const { address, name } of knownSeats()) {
  const seat = Number(address.split("/").at(-1));
  const role = made("span", { className: "muted" }, address.startsWith("/campaigns") ? "Campaign" : Number.isNaN(seat) ? "Watching" : `Seat ${seat + 1}`);
  document.getElementById("known-seats").append(made("li", {}, made("a", { href: address }, made("strong", {}, name), role)));
}
// A table doesn't know which of its campaign's players a spectator is, but their browser does.
const back = `/campaigns/${new URLSearchParams(location.search).get("back")}/`;
const own = knownSeats().find(({ address }) => address.startsWith(back));
if (own) location.replace(own.address);
addEventListener("hashchange", enter);
enter();
