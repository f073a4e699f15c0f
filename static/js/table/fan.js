// A fanned pile: the first tap on a buried card shows what it would take, and the second takes it.

import { all, announce, byId, one, targetOf } from "../page.js";

let promptBefore;

function forget() {
  if (!one("[data-reaching]")) return;
  one("[data-reaching]").removeAttribute("data-reaching");
  one(".prompt").textContent = promptBefore;
}

function reachFor(card) {
  forget();
  promptBefore = one(".prompt").textContent;
  // The longer prompt must not move the pile from under the finger.
  one(".status").style.height = `${one(".status").offsetHeight}px`;
  card.toggleAttribute("data-reaching", true);
  one(".refusal")?.remove();
  one(".prompt").textContent = card.dataset.says;
  announce(one(".prompt"));
}

/** From the keyboard: the next card down that can be taken. */
export function reachDeeper() {
  const open = all("#fan [data-says][data-draws]").reverse();
  const next = open[(open.indexOf(one("[data-reaching]")) + 1) % open.length];
  if (!next) return;
  reachFor(next);
  next.focus();
}

byId("room").addEventListener("click", (event) => {
  const card = targetOf(event).closest("[data-says]");
  if (!card) return forget();
  if (card.matches("[data-reaching]")) return;
  event.preventDefault();
  reachFor(card);
});
