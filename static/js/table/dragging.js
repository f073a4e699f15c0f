// Dragging a card: along the hand to order it, or onto the discards, a meld or the baize.

import { all, byId, one, targetOf } from "../page.js";
import { stop } from "./motion.js";
import { joinGroup, saveOrder } from "./ordering.js";
import { catchUp } from "./requests.js";
import { selectOnly, selected } from "./selection.js";

const SLACK = 10; // pixels that a tap may wander
let held = null;
let droppedAt = -Infinity;

// From the press on, since a swap between press and release would lose even a tap.
export const isDragging = () => held !== null;

function lift({ card }) {
  stop();
  const ghost = card.cloneNode(true);
  ghost.querySelector("input").remove();
  ghost.removeAttribute("data-card");
  ghost.classList.add("dragged");
  ghost.style.setProperty("--card", `${card.offsetWidth}px`);
  document.body.append(ghost); // Inside a container, Safari would place it against that.
  card.classList.add("lifted");
  if (!card.control.checked) selectOnly(card.control);
  return ghost;
}

/** The button that a drop here would press. */
function buttonAt({ clientX, clientY }) {
  const under = document.elementFromPoint(clientX, clientY);
  return all("[data-sends]:enabled:not([data-ends-hand], [popover]:not(#melds) *)").find(
    ({ dataset }) => {
      const takes = Number(dataset.takes);
      const enough = takes > 1 ? selected().length >= takes : selected().length === 1;
      return enough && byId(dataset.sends).contains(under);
    },
  );
}

function follow(event) {
  const { card, ghost } = held;
  ghost.style.left = `${event.clientX - held.grip.x}px`;
  ghost.style.top = `${event.clientY - held.grip.y}px`;
  const button = buttonAt(event);
  one(".target")?.classList.remove("target");
  if (button) (button.id === "throw" ? one("#discard > *") : button).classList.add("target");

  const row = byId("hand");
  /** @type {PageElement} */
  const over = document.elementFromPoint(event.clientX, event.clientY)?.closest("#hand .card");
  if (over && over !== card && !("stacked" in row.dataset)) {
    const cards = [...row.children];
    // The others move round it, as moving the card itself would end a touch.
    const [from, to] = [cards.indexOf(card), cards.indexOf(over)];
    if (from < to) card.before(...cards.slice(from + 1, to + 1));
    else card.after(...cards.slice(to, from));
    if (over.dataset.group) joinGroup(card, over.dataset.group);
    held.reordered = true;
  }
  if (event.clientX < 30) row.scrollLeft -= 8;
  if (event.clientX > innerWidth - 30) row.scrollLeft += 8;
}

function release(event) {
  if (!held) return;
  const { card, ghost, reordered, wasSelected } = held;
  held = null;
  setTimeout(catchUp, 50); // after the click
  if (!ghost) return;
  droppedAt = event.timeStamp;
  ghost.remove();
  card.classList.remove("lifted");
  one(".target")?.classList.remove("target");
  const button = event.type === "pointerup" && buttonAt(event);
  if (button) return button.click();
  if (!wasSelected) selectOnly(null);
  if (reordered) saveOrder();
}

byId("room").addEventListener("pointerdown", (event) => {
  if (event.button || !event.isPrimary) return;
  const card = targetOf(event).closest(".rack .card");
  const box = card?.getBoundingClientRect();
  const grip = card && { x: event.clientX - box.left, y: event.clientY - box.top };
  held = { card, grip, x: event.clientX, y: event.clientY, wasSelected: card?.control.checked };
});
addEventListener("pointermove", (event) => {
  if (!held?.card?.isConnected || !event.isPrimary) return;
  const [across, up] = [Math.abs(event.clientX - held.x), Math.abs(event.clientY - held.y)];
  // A finger moving along a row that scrolls is scrolling it.
  const scrolling = event.pointerType === "touch" && one("[data-more-left], [data-more-right]");
  if (!held.ghost && (scrolling ? up : Math.hypot(across, up)) < SLACK) return;
  held.ghost ??= lift(held);
  follow(event);
});
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
// A drop is no tap.
addEventListener(
  "click",
  (event) => {
    if (!event.isTrusted || event.timeStamp - droppedAt > 50) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
