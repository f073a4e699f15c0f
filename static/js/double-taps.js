// A double tap never does two things: whatever its first half sends, its second hits a guard.

import { all, keep, recall } from "./page.js";

const DOUBLE_TAP_MS = 400;
let tap = null;

function cover({ clientX, clientY }, duration, parent = document.body) {
  const guard = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
  guard.className = "tap-guard";
  guard.toggleAttribute("data-tap-guard");
  guard.ariaHidden = "true";
  guard.style.left = `${clientX}px`;
  guard.style.top = `${clientY}px`;
  guard.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
  setTimeout(() => guard.remove(), duration);
  return parent.appendChild(guard);
}

/** Call it when a tap has done something. The guard lasts into the next page, if one loads. */
export function guardTap(openedPanel) {
  if (tap && performance.now() - tap.timeStamp < DOUBLE_TAP_MS) {
    const guard = cover(tap, DOUBLE_TAP_MS);
    keep("tap", { clientX: tap.clientX, clientY: tap.clientY, until: Date.now() + DOUBLE_TAP_MS });
    if (openedPanel) {
      // A tap outside a panel closes it, unless it is on a button that opens it.
      guard.setAttribute("popovertarget", openedPanel.id);
      guard.setAttribute("popovertargetaction", "show");
      cover(tap, DOUBLE_TAP_MS, openedPanel); // which lies over the rest of the page
    }
  }
  tap = null;
}

const earlier = recall("tap");
const left = earlier?.until - Date.now();
if (left > 0 && left <= DOUBLE_TAP_MS) cover(earlier, left);

addEventListener("pointerup", (event) => (tap = event), true);
addEventListener("keydown", () => (tap = null), true);
addEventListener("submit", () => guardTap(), true);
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
