// A fanned pile: the first tap on a buried card shows what it would take, and the second takes it.

import { all, announce, byId, one } from "../page.js";

let promptBefore;

function forget() {
  if (!one(".reaching")) return;
  one(".reaching").classList.remove("reaching");
  one(".prompt").textContent = promptBefore;
}

function reachFor(card) {
  forget();
  promptBefore = one(".prompt").textContent;
  card.classList.add("reaching");
  one(".refusal")?.remove();
  one(".prompt").textContent = card.dataset.says;
  announce(one(".prompt"));
}

/** From the keyboard: the next card down that can be taken. */
export function reachDeeper() {
  const open = all(".buried.open").reverse();
  const next = open[(open.indexOf(one(".reaching")) + 1) % open.length];
  if (!next) return;
  reachFor(next);
  next.focus();
}

byId("room").addEventListener("click", (event) => {
  const card = event.target.closest("[data-says]");
  if (!card) return forget();
  if (card.matches(".reaching")) return;
  event.preventDefault();
  reachFor(card);
});
