// Stepping through a hand. Every tap moves the step wanted, and the page catches up with it.

import { checkDeal } from "./fairness.js";
import { announce, byId, isShortcut, one, targetOf } from "./page.js";

const AUTOPLAY_MS = 900;
const RETRY_MS = 1800;
const ADDRESS_MS = 350; // Safari throws if the address changes 100 times in 30 seconds.
const turns = byId("stepper").dataset.turns.split(" ").map(Number);
const last = turns.at(-1);
const shown = () => Number(byId("stage").dataset.step);

let wanted = shown();
let fetching = false;
let timer;
let addressTimer;
let awaitsReview = false;

const STEPS = {
  first: () => 0,
  "turn-back": () => turns.findLast((step) => step < wanted) ?? 0,
  back: () => wanted - 1,
  forward: () => wanted + 1,
  "turn-forward": () => turns.find((step) => step > wanted) ?? last,
  last: () => last,
};
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageUp: "turn-back",
  PageDown: "turn-forward",
  Home: "first",
  End: "last",
};

const playing = () => byId("autoplay").ariaPressed === "true";

async function fetchWanted() {
  if (fetching) return;
  fetching = true;
  clearTimeout(timer);
  const [asked, listPlace] = [wanted, byId("decisions")?.scrollTop ?? 0];
  const beliefs = byId("beliefs");
  await htmx.ajax("GET", `?move=${asked}`, "#replay").catch(() => {});
  byId("beliefs")?.toggleAttribute("open", Boolean(beliefs?.hasAttribute("open")));
  fetching = false;
  byId("decisions")?.scrollTo(0, listPlace);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `?move=${shown()}`), ADDRESS_MS);
  announce(one(".judged") ?? byId("told"));
  if (awaitsReview && !one("#review.waiting")) openFirstMistake();
  carryOn(asked);
}

/** For someone who is still looking at the deal when the review arrives. */
function openFirstMistake() {
  awaitsReview = false;
  if (wanted || byId("mistake") || !byId("next-mistake")) return;
  wanted = Number(byId("next-mistake").dataset.step);
  byId("scrub").value = byId("step").textContent = String(wanted);
}

function carryOn(asked) {
  if (wanted !== asked) fetchWanted();
  else if (shown() !== wanted) timer = setTimeout(fetchWanted, RETRY_MS);
  else if (playing() && wanted < last) timer = setTimeout(() => go(wanted + 1), AUTOPLAY_MS);
  if (shown() === last) byId("autoplay").ariaPressed = String(wanted < last && playing());
}

function go(step) {
  wanted = Math.max(0, Math.min(last, step));
  byId("scrub").value = byId("step").textContent = String(wanted);
  fetchWanted();
}

function goByHand(step) {
  byId("autoplay").ariaPressed = "false";
  go(step);
}

document.addEventListener("click", (event) => {
  const link = targetOf(event).closest("#stepper a, a[data-step]");
  if (!link) return;
  event.preventDefault();
  goByHand(STEPS[link.id]?.() ?? Number(link.dataset.step));
  // On a phone the review is below the cards that it speaks of.
  if (link.closest("#review")) byId("stage").scrollIntoView();
});
document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || !isShortcut(event)) return;
  event.preventDefault();
  byId(KEYS[event.key]).click();
});
document.addEventListener("reviewed", () => {
  awaitsReview = true;
  fetchWanted();
});
byId("scrub").addEventListener("input", (event) => goByHand(targetOf(event).valueAsNumber));
byId("autoplay").addEventListener("click", () => {
  byId("autoplay").ariaPressed = String(!playing());
  if (playing()) go(wanted === last ? 0 : wanted + 1);
  else fetchWanted();
});

byId("autoplay").hidden = false;
carryOn(wanted);
checkDeal();
