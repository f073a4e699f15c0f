// What every page can do: copy, count down, and say when a request fails.

import { all, byId, causeOf, one, trouble } from "./page.js";

async function copy(button) {
  const label = (button.dataset.label ??= button.textContent);
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = label), 2000);
  } catch {
    prompt("Copy this:", button.dataset.copy); // the clipboard needs HTTPS
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  event.preventDefault();
  copy(button);
});

for (const countdown of all("[data-countdown]")) {
  const end = Date.now() + 1000 * countdown.dataset.countdown;
  const tick = () => {
    const left = end - Date.now();
    if (left <= 0) return location.reload();
    countdown.querySelector("b").textContent = new Date(left).toISOString().slice(11, 19);
    setTimeout(tick, 1000);
  };
  countdown.hidden = false;
  tick();
}

// The House and Casual stand in for each other, so a change of game can hide the one chosen.
byId("new-table")?.addEventListener("change", () => {
  if (one("[name=opponent]:checked")?.offsetParent) return;
  all("[name=opponent]").find((choice) => choice.offsetParent).checked = true;
});

// The table tries again by itself, and has more to say.
if (!byId("room")) {
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful) trouble();
  });
  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(failure, ({ detail }) => trouble(causeOf(detail.xhr)));
  }
}
