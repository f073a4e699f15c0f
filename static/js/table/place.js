// What a swap must not disturb: the selection, the scrolling, an open panel and the focus.

import { byId, one } from "../page.js";
import { lightUpMelds, selected } from "./selection.js";

const SCROLLERS = ["#hand", ".felt", "#outcome", ".parlour"];

export function notePlace(spent) {
  const focused = one("#room :focus");
  return {
    hand: byId("table").dataset.hand,
    selected: selected().map((card) => card.id).filter((id) => !spent.includes(id)),
    scrolled: SCROLLERS.map(one).map((box) => [box?.scrollLeft ?? 0, box?.scrollTop ?? 0]),
    // A panel has done its work once its form is sent.
    open: one("#room :popover-open:not(.htmx-request, .htmx-request *)")?.id,
    focused: focused && (focused.id || "room"),
  };
}

function restoreFocus(id) {
  const wanted = [byId(id), byId("next-hand"), one("#hand .drawn input"), byId("stock"), byId("outcome")];
  for (const element of wanted) {
    element?.focus({ preventScroll: true });
    if (element && element === document.activeElement) return;
  }
}

export function restorePlace(place) {
  if (place.hand === byId("table").dataset.hand) {
    for (const card of place.selected.map(byId).filter(Boolean)) card.checked = true;
    SCROLLERS.forEach((box, index) => one(box)?.scrollTo(...place.scrolled[index]));
  }
  lightUpMelds();
  byId(place.open)?.showPopover();
  if (place.focused) restoreFocus(place.focused);
}

export function showOverflow() {
  const row = one(".rack #hand");
  if (!row) return;
  const more = row.scrollWidth - row.clientWidth - row.scrollLeft;
  row.parentElement.classList.toggle("more-left", row.scrollLeft > 8);
  row.parentElement.classList.toggle("more-right", more > 8);
}

/** The one time that the row leaves its place: a hint or the lesson points at a card. */
export function showAdvised() {
  one("#hand .advised")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// The arrows are the rack's own pseudo-elements, so a tap on one has the rack as its target.
byId("room").addEventListener("click", ({ target, clientX }) => {
  if (!target.matches(".rack")) return;
  byId("hand").scrollBy({ left: target.clientWidth * (clientX < innerWidth / 2 ? -0.8 : 0.8) });
});
byId("room").addEventListener("scroll", showOverflow, true);
addEventListener("resize", showOverflow);
