// Selecting cards, which are checkboxes, and the second tap that throws one.

import { all, byId, one, targetOf } from "../page.js";
import { askToWait, isMoving } from "./requests.js";

const DOUBLE_TAP_MS = 450;
let selectedAt = 0;

export const selected = () => all("#hand :checked:not([data-leaving] *)");
const selectsMany = () => "many" in byId("hand").dataset;

/** Lights the melds that the one selected card fits, and has each button say what it would do. */
export function showSelection() {
  const [first, another] = selected();
  const card = first && !another ? first.value : null;
  for (const meld of all("[data-fits]")) {
    meld.toggleAttribute("data-fitting", meld.dataset.fits.split(" ").includes(card));
  }
  one(".meld[data-fitting]")?.scrollIntoView({ block: "nearest" });

  for (const button of all("[data-choices]")) {
    const choice = JSON.parse(button.dataset.choices)[first ? card : ""];
    button.disabled = !choice;
    if (!choice) continue;
    Object.assign(button, { name: "move", value: choice.move, textContent: choice.label });
    button.type = choice.asks ? "button" : "submit";
    if (choice.asks) button.setAttribute("popovertarget", "question");
    else button.removeAttribute("popovertarget");
  }
}

export function selectOnly(card) {
  for (const other of selected()) other.checked = false;
  if (card) card.checked = true;
  showSelection();
}

/** Presses a button for the selected cards, or with none for the card that has the focus. */
export function press(button) {
  const needsCards = button?.matches("[data-sends]:not([data-choices]):enabled");
  if (needsCards && !selected().length) selectOnly(one("#hand input:focus"));
  button?.click();
}

byId("room").addEventListener("reset", () => setTimeout(showSelection));
byId("room").addEventListener("click", (event) => {
  const card = targetOf(event);
  if (!card.matches("#hand input")) return;
  // When all of a stack are chosen, the next tap puts them all back.
  const stack = [...(card.closest(".stack")?.querySelectorAll("input") ?? [])];
  if (!card.checked && stack.length > 1 && event.detail) {
    for (const each of stack) each.checked = false;
    return showSelection();
  }
  if (card.checked) {
    selectedAt = event.timeStamp;
    if (selectsMany()) showSelection();
    else selectOnly(card);
    return;
  }
  // Where several cards are gathered, a slower second tap puts one back.
  const quick = event.timeStamp - selectedAt < DOUBLE_TAP_MS;
  const throws = !selectsMany() || (quick && !selected().length);
  if (throws && (isMoving() || one("#throw:enabled"))) {
    card.checked = true;
    if (isMoving()) askToWait();
    else byId("throw").click();
  }
  showSelection();
});
