// A double tap never does two things: whatever its first half sends, its second hits a guard.

import { all } from "./page.js";

const DOUBLE_TAP_MS = 400;
let tap = null;

function guard({ clientX, clientY }) {
  const cover = document.createElement("div");
  cover.className = "tap-guard";
  cover.style.left = `${clientX}px`;
  cover.style.top = `${clientY}px`;
  cover.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

addEventListener("pointerup", (event) => (tap = event), true);
addEventListener("keydown", () => (tap = null), true);
addEventListener(
  "submit",
  (event) => {
    if (tap && event.timeStamp - tap.timeStamp < DOUBLE_TAP_MS) guard(tap);
    tap = null;
  },
  true,
);

// A form that loads another page shows that it is on its way.
addEventListener("submit", (event) => {
  if (!event.defaultPrevented) event.submitter?.classList.add("pressed");
});
addEventListener("pageshow", () => {
  for (const button of all(".pressed")) button.classList.remove("pressed");
});
