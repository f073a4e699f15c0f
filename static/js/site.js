// What every page can do: copy, share, count down, and say when a request fails.

import "./call.js";
import "./cuts.js";
import "./double-taps.js";
import "./panels.js";
import "./push.js";
import { all, byId, causeOf, keep, recall, trouble, troubleOver, targetOf } from "./page.js";

document.documentElement.classList.add("scripted");

async function copy(button) {
  const label = (button.dataset.label ??= button.textContent);
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = document.body.dataset.copied;
    setTimeout(() => (button.textContent = label), 2000);
  } catch {
    prompt(document.body.dataset.copyThis, button.dataset.copy); // the clipboard needs HTTPS
  }
}

function share({ dataset }) {
  const shared = { title: dataset.title, text: dataset.text, url: dataset.share };
  navigator.share(shared).catch(() => {}); // closing the sheet rejects too
}

function offerSharing() {
  for (const button of all("[data-share]")) button.hidden = !navigator.share;
}

document.addEventListener("click", (event) => {
  const button = targetOf(event).closest("[data-copy], [data-share]");
  if (!button) return;
  event.preventDefault();
  if ("copy" in button.dataset) copy(button);
  else share(button);
});
document.addEventListener("htmx:afterSwap", offerSharing);
offerSharing();

function countDown(countdown) {
  const end = Date.now() + 1000 * countdown.dataset.countdown;
  const tick = () => {
    if (!countdown.isConnected) return;
    const left = end - Date.now();
    if (left <= 0) return location.reload();
    countdown.querySelector("b").textContent = new Date(left).toISOString().slice(11, 19);
    setTimeout(tick, 1000);
  };
  countdown.hidden = false;
  tick();
}

const startCountdowns = () => all("[data-countdown][hidden]").forEach(countDown);
document.addEventListener("htmx:afterSwap", startCountdowns);
startCountdowns();

function showLocalTimes() {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
  for (const time of all("time[data-local]")) {
    time.textContent = format.format(new Date(time.dateTime));
  }
}
document.addEventListener("htmx:afterSwap", showLocalTimes);
showLocalTimes();

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  const sent = detail.xhr.getResponseHeader("Site-Notice");
  const [banner, words] = [byId("announcement"), decodeURIComponent(sent)];
  if (sent !== null && banner.textContent !== words) banner.textContent = words;
});

// A swap can change the address, as the leaderboard's tabs do, after the form was written.
document.addEventListener("submit", (event) => {
  const target = targetOf(event);
  if (!target.matches("[data-comes-back]")) return;
  const next = target.querySelector("[name=next]");
  next.setAttribute("value", location.pathname + location.search + location.hash);
});

// htmx overlooks a button that is tied to its form by the `form` attribute.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const button = detail.triggeringEvent?.submitter;
  if (button?.hasAttribute("formaction")) detail.path = button.getAttribute("formaction");
  if (button?.name) detail.formData.set(button.name, button.value);
});

// The table tries again by itself, and has more to say.
if (!byId("room")) {
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful) troubleOver();
  });
  const failures = /** @type {const} */ (["htmx:sendError", "htmx:timeout", "htmx:responseError"]);
  for (const failure of failures) {
    document.addEventListener(failure, ({ detail }) => {
      if (!detail.elt.matches("[data-unasked]")) trouble(causeOf(detail.xhr));
    });
  }
}

/** The worker keeps the offline page in one language, and is renewed when that changes. */
async function keepOfflinePage() {
  const registration = await navigator.serviceWorker.register("/service-worker.js");
  if (recall("offline-language") === document.documentElement.lang) return;
  await registration.update();
  keep("offline-language", document.documentElement.lang);
}
keepOfflinePage().catch(() => {}); // A private window may refuse.
