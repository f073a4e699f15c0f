// Selecting cards, which are checkboxes, and the second tap that throws one.

import { all, byId, one } from "../page.js";

const DOUBLE_TAP_MS = 450;
let selectedAt = 0;

export const selected = () => all("#hand :checked");
export const isClassic = () => byId("table").classList.contains("classic");

export function lightUpMelds() {
  const [only, another] = selected();
  const fits = only && !another ? only.parentElement.dataset.fits.split(" ") : [];
  for (const meld of all("[data-meld]")) {
    meld.classList.toggle("fits", fits.includes(meld.dataset.meld));
  }
}

export function selectOnly(card) {
  for (const other of selected()) other.checked = false;
  if (card) card.checked = true;
  lightUpMelds();
}

/** Presses a button for the selected cards, or with none for the card that has the focus. */
export function press(button) {
  if (!selected().length && button && !button.disabled) selectOnly(one("#hand input:focus"));
  button?.click();
}

byId("room").addEventListener("click", (event) => {
  const card = event.target;
  if (!card.matches("#hand input")) return;
  if (card.checked) {
    selectedAt = event.timeStamp;
    if (isClassic()) lightUpMelds();
    else selectOnly(card);
    return;
  }
  // Classic gathers several cards, so there a slower second tap puts one back.
  const meant = !isClassic() || (!selected().length && event.timeStamp - selectedAt < DOUBLE_TAP_MS);
  if (meant && one("#throw:enabled")) {
    card.checked = true;
    byId("throw").click();
  }
  lightUpMelds();
});
