// The keyboard. Each shortcut presses a button that is on the page anyway.

import { all, byId, isShortcut, one, targetOf } from "../page.js";
import { openPanel, setPanel } from "../panels.js";
import { reachDeeper } from "./fan.js";
import { joinGroup, saveOrder } from "./ordering.js";
import { press, selectOnly, selected } from "./selection.js";

function after(items, current, step = 1) {
  const index = items.indexOf(current);
  return items.at(index < 0 && step < 0 ? -1 : (index + step) % items.length);
}

function walk(step, carrying) {
  const cards = all("#hand input");
  const focused = one("#hand input:focus");
  if (!carrying || !focused || one("#hand[data-stacked]"))
    return after(cards, focused, step)?.focus();
  const neighbour = cards[cards.indexOf(focused) + step]?.parentElement;
  if (!neighbour) return;
  const card = focused.parentElement;
  if (card.dataset.group !== neighbour.dataset.group) joinGroup(card, neighbour.dataset.group);
  else card[step < 0 ? "after" : "before"](neighbour);
  saveOrder();
}

function layOff() {
  if (!selected().length) selectOnly(one("#hand input:focus"));
  const fitting = all(".meld[data-fitting]");
  if (fitting.length > 1) after(fitting, document.activeElement).focus();
  else (fitting[0] ?? one("[data-meld]:enabled"))?.click(); // if it fits none, the server says so
}

function sortAnotherWay() {
  after(all("[data-order]"), one("[data-order][aria-pressed=true]"))?.click();
}

const MOVING_KEYS = {
  escape: () => selectOnly(null),
  arrowleft: (event) => walk(-1, event.shiftKey),
  arrowright: (event) => walk(1, event.shiftKey),
};
const LETTER_KEYS = {
  b: reachDeeper,
  l: layOff,
  o: sortAnotherWay,
  "?": () => setPanel(byId("keys")),
};

function meaningOf(key) {
  if (Object.hasOwn(MOVING_KEYS, key)) return MOVING_KEYS[key];
  if (key.length > 1 || "keysOff" in byId("room").dataset) return null;
  const button = all("[data-key]").find((each) => each.dataset.key === key);
  return LETTER_KEYS[key] ?? (button && (() => press(button)));
}

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!isShortcut(event) || (openPanel() && key !== "?")) return;
  const meaning = meaningOf(key);
  if (key === "enter" && targetOf(event).matches("#hand input")) {
    event.preventDefault(); // it would press the form's first button
    if (!event.repeat) targetOf(event).click();
  } else if (event.repeat && (key === "enter" || key === " ")) {
    event.preventDefault(); // a key held down must not press the next scene's button
  } else if (meaning && (!event.repeat || key.startsWith("arrow"))) {
    event.preventDefault();
    meaning(event);
  }
});
