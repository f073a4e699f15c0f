// What a swap must not disturb: the selection, the scrolling, an open panel and the focus.

import { all, byId, one, targetOf } from "../page.js";
import { openPanel, setPanel } from "../panels.js";
import { fitTable } from "./overflow.js";

const SCROLLERS = ["hand", "melds", "outcome", "invitation"];

export function notePlace(spent, refusal) {
  const focused = one("#room :focus");
  // A refused card comes back selected, except in a guided hand, where it would spoil the next try.
  const startsAfresh = refusal && "guided" in byId("table").dataset;
  const cards = startsAfresh ? [] : all("#hand :checked, #hand [data-leaving] input");
  const selected = cards.map((card) => card.id);
  return {
    selected: selected.filter((id) => !spent.includes(id)),
    scrolled: SCROLLERS.map(byId).map((box) => [box?.scrollLeft ?? 0, box?.scrollTop ?? 0]),
    open: openPanel(byId("room"))?.id,
    focused: (focused && (focused.id || "room")) || (spent.length && "room"),
  };
}

function restoreFocus(id) {
  const wanted = [
    byId("way-1"),
    byId(id),
    byId("next-hand"),
    one("#hand [data-marks~=drawn] input"),
    byId("stock"),
    byId("outcome"),
  ];
  for (const element of wanted) {
    element?.focus({ preventScroll: true });
    if (element && element === document.activeElement) return;
  }
}

export function restorePlace(place, newScene) {
  if (!newScene) {
    for (const card of place.selected.map(byId).filter(Boolean)) card.checked = true;
    SCROLLERS.forEach((id, index) => byId(id)?.scrollTo(...place.scrolled[index]));
    setPanel(byId(place.open), true);
  }
  if (place.focused) restoreFocus(place.focused);
}

/** The row leaves its place only for a card that has just come, or that a hint points at. */
export function showWhatMatters(heldBefore) {
  fitTable();
  const arrived = all(".rack input").some((card) => !heldBefore.has(card.id));
  const card =
    one("#hand [data-marks~=advised]") ??
    (arrived ? (one("#hand [data-marks~=owed]") ?? one("#hand [data-marks~=drawn]")) : null);
  for (const each of [card, one("#felt [data-advised]")]) {
    each?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

byId("room").addEventListener("click", (event) => {
  if (targetOf(event).id !== "ways-close") return;
  event.preventDefault();
  for (const asked of all("#ways, .refusal")) asked.remove();
});
