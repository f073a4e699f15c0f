// What a swap must not disturb: the selection, the scrolling, an open panel and the focus.

import { all, byId, one, targetOf } from "../page.js";

const HIDDEN_ROW = 36; // pixels out of sight, past which a row of melds cannot be read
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
    open: one("#room :popover-open")?.id,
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
    byId(place.open)?.showPopover();
  }
  if (place.focused) restoreFocus(place.focused);
}

function showOverflow() {
  const melds = byId("melds");
  const below = melds && melds.scrollHeight - melds.clientHeight - melds.scrollTop;
  melds?.classList.toggle("more-below", below > HIDDEN_ROW);
  const row = one(".rack #hand");
  if (!row) return;
  const more = row.scrollWidth - row.clientWidth - row.scrollLeft;
  row.parentElement.toggleAttribute("data-more-left", row.scrollLeft > 8);
  row.parentElement.toggleAttribute("data-more-right", more > 8);
}

/** The row leaves its place only for a card that has just come, or that a hint points at. */
export function showWhatMatters(heldBefore) {
  const arrived = all(".rack input").some((card) => !heldBefore.has(card.id));
  const card =
    one("#hand [data-marks~=advised]") ??
    (arrived ? (one("#hand [data-marks~=owed]") ?? one("#hand [data-marks~=drawn]")) : null);
  for (const each of [card, one("#felt [data-advised]")]) {
    each?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  showOverflow();
}

byId("room").addEventListener("click", (event) => {
  if (targetOf(event).id !== "ways-close") return;
  event.preventDefault();
  for (const asked of all("#ways, .refusal")) asked.remove();
});

// The arrows are the rack's own pseudo-elements, so a tap on one has the rack as its target.
byId("room").addEventListener("click", (event) => {
  const [target, offsetX] = [targetOf(event), event.offsetX];
  if (!target.matches(".rack")) return;
  byId("hand").scrollBy({
    left: target.clientWidth * (offsetX < target.clientWidth / 2 ? -0.8 : 0.8),
  });
});
byId("room").addEventListener("scroll", showOverflow, true);
addEventListener("resize", showOverflow);
