// The player's own order of cards, and their groups in a game that has them.

import { guardTap } from "../double-taps.js";
import { all, byId, one, targetOf } from "../page.js";
import { post } from "./requests.js";
import { selectOnly, selected } from "./selection.js";

const BAR = "|";

function orderOf(cards) {
  const ends = (card, index) => card.dataset.group !== cards[index + 1]?.dataset.group;
  return cards.flatMap((card, i) => [card.dataset.card, ...(ends(card, i) ? [BAR] : [])]).join(" ");
}

let unsaved = null; // These are the cards as they were last placed, until that is sent.

function sendOrder() {
  if (!unsaved) return;
  if (post("arrange/", { order: orderOf(unsaved) })) unsaved = null;
  else setTimeout(sendOrder, 100);
}

export function saveOrder() {
  byId("hand").dataset.sort = "";
  unsaved = all("#hand [data-card]");
  sendOrder();
}

/** An answer to an earlier request knows nothing of a drag that is still to be saved. */
export function restoreUnsavedOrder() {
  if (!unsaved || !byId("hand")) return;
  const placed = unsaved.flatMap((old) => {
    const card = byId(old.control.id)?.parentElement;
    if (card && old.dataset.group) joinGroup(card, old.dataset.group);
    return card ?? [];
  });
  byId("hand").prepend(...placed);
  byId("hand").dataset.sort = "";
}

/** The card's group is not judged again until the server has answered. */
export function joinGroup(card, group) {
  if (card.dataset.group === group) return;
  card.dataset.group = group;
  card.classList.remove("melded", "opens");
  card.querySelector("em")?.remove();
}

byId("room").addEventListener("click", (event) => {
  if (targetOf(event).id !== "group" || !selected().length) return;
  event.preventDefault();
  const cards = selected().map((card) => card.parentElement);
  const group = `new-${event.timeStamp}`;
  for (const card of cards) joinGroup(card, group);
  const focused = one("#hand :focus");
  byId("hand").prepend(...cards);
  focused?.focus();
  guardTap();
  selectOnly(null);
  saveOrder();
});

// The server knows a card but not which of two twins it was, so it is told the order that is left.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!detail.path.endsWith("/move/") || byId("hand")?.dataset.sort !== "") return;
  const button = detail.triggeringEvent?.submitter;
  if (!button?.dataset.sends || !one("#hand :checked")) return;
  detail.formData.set("order", orderOf(all("#hand [data-card]:not(:has(:checked))")));
});
