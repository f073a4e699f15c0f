// What a tap shows at once. The answer replaces the table, and so puts back whatever was wrong.

import { all, byId, one } from "../page.js";
import { panelAround, setPanel } from "../panels.js";
import { at, beat, box, ghostOf, slide, stop } from "./motion.js";
import { selected, showSelection } from "./selection.js";
import { sound } from "./sounds.js";

const LONGEST_MS = 220; // the player's own cards never dawdle

export const ownBeat = () => Math.min(LONGEST_MS, beat());

function send(card, to) {
  const ghost = ghostOf(card);
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: ownBeat(), easing: "ease-out", fill: "forwards" };
  ghost.toggleAttribute("data-sent", true);
  ghost.animate([at(ghost, box(card)), at(ghost, to)], timing);
}

function draw(pile) {
  const top = pile.firstElementChild;
  const { width, height } = box(one("#hand .card"));
  const rack = box(one(".rack"));
  send(top, { x: rack.x + (rack.width - width) / 2, y: rack.y - height / 2, width, height });
  for (const card of all("[data-reaching] ~ * > .card")) card.toggleAttribute("data-leaving", true);
  if (top.matches(".card")) top.toggleAttribute("data-leaving", true);
  sound("draw");
}

function play(button) {
  const cards = selected().map((card) => card.parentElement);
  if (cards.length < button.dataset.takes) return;
  const target = byId(button.dataset.sends);
  const place = box(target.matches(".pile") ? target.firstElementChild : target);
  cards.forEach((card, index) => {
    const { x, y, width, height } = place;
    send(card, { x: x + index * 16, y, width, height });
    card.toggleAttribute("data-leaving", true);
    card.control.checked = false;
  });
  showSelection();
  sound("place");
}

function sort(button) {
  const hand = byId("hand");
  const places = new Map(all("#hand .card").map((card) => [card, box(card)]));
  const focused = one("#hand :focus");
  hand.append(...button.dataset.order.split(" ").map((id) => byId(id).parentElement));
  focused?.focus();
  for (const caption of all("#hand em")) caption.remove(); // the answer brings the new groups
  Object.assign(hand.dataset, { sort: button.value, break: button.dataset.break });
  for (const other of all("[data-order]")) other.ariaPressed = String(other === button);
  for (const [card, from] of places) slide(card, from, { duration: ownBeat() });
}

export function showAtOnce(button) {
  stop();
  setPanel(panelAround(button), false);
  if ("order" in button.dataset) return sort(button);
  if (button.ariaPressed) {
    button.ariaPressed = String(button.ariaPressed !== "true");
    if (button.id === "rows") byId("table").classList.toggle("two-rows");
    return;
  }
  button.classList.add("pressed");
  if (button.matches("[data-draws]")) draw(button);
  else if ("sends" in button.dataset) play(button);
}
