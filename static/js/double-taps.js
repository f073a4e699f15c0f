// A double tap never does two things: whatever its first half sends, its second hits a guard.

import { all, keep, recall } from "./page.js";

const DOUBLE_TAP_MS = 400;
let tap = null;

function cover({ clientX, clientY }, parent, duration) {
  const guard = document.createElement("div");
  guard.className = "tap-guard";
  guard.style.left = `${clientX}px`;
  guard.style.top = `${clientY}px`;
  guard.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
  parent.append(guard);
  setTimeout(() => guard.remove(), duration);
}

/** Call it when a tap has done something. The guard lasts into the next page, if one loads. */
export function guardTap(parent = document.body) {
  if (tap && performance.now() - tap.timeStamp < DOUBLE_TAP_MS) {
    cover(tap, parent, DOUBLE_TAP_MS);
    keep("tap", { clientX: tap.clientX, clientY: tap.clientY, until: Date.now() + DOUBLE_TAP_MS });
  }
  tap = null;
}

const earlier = recall("tap");
const left = earlier?.until - Date.now();
if (left > 0 && left <= DOUBLE_TAP_MS) cover(earlier, document.body, left);

addEventListener("pointerup", (event) => (tap = event), true);
addEventListener("keydown", () => (tap = null), true);
addEventListener("submit", () => guardTap(), true);
// Inside the panel, as a tap anywhere else would close it again.
addEventListener(
  "beforetoggle",
  (event) => event.newState === "open" && guardTap(event.target),
  true,
);

// A form that loads another page shows that it is on its way.
addEventListener("submit", (event) => {
  if (!event.defaultPrevented) event.submitter?.classList.add("pressed");
});
addEventListener("pageshow", () => {
  for (const button of all(".pressed")) button.classList.remove("pressed");
});
