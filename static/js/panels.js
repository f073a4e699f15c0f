// Panels are popovers. Safari 16 has none, so there an open panel has `data-open` instead.

/* eslint-disable no-restricted-properties, no-restricted-syntax -- Each use is behind `isNative`. */

import { all, byId, targetOf } from "./page.js";

const isNative = "popover" in HTMLElement.prototype;
const OPEN = isNative ? ":popover-open" : "[popover][data-open]";

/** @param {ParentNode} within */
export const openPanel = (within = document) => within.querySelector(OPEN);
export const panelAround = (element) => element.closest(OPEN);

export function setPanel(panel, open = !panel.matches(OPEN)) {
  if (!panel || open === panel.matches(OPEN)) return;
  if (isNative) return open ? panel.showPopover() : panel.hidePopover();
  if (open) shutAllBut(panel);
  panel.dispatchEvent(
    Object.assign(new Event("beforetoggle"), { newState: open ? "open" : "closed" }),
  );
  panel.toggleAttribute("data-open", open);
  if (open) panel.querySelector("[autofocus]")?.focus();
}

function shutAllBut(element) {
  for (const panel of all(OPEN)) if (!panel.contains(element)) setPanel(panel, false);
}

function onClick(event) {
  const button = targetOf(event).closest("[popovertarget]");
  if (!button) return shutAllBut(targetOf(event));
  const wanted = { show: true, hide: false }[button.getAttribute("popovertargetaction")];
  setPanel(byId(button.getAttribute("popovertarget")), wanted);
}

if (!isNative) {
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", (event) => event.key === "Escape" && shutAllBut(null));
  // iOS sends no click for a tap on plain text, unless something there listens for one.
  document.body.addEventListener("click", () => {});
}
