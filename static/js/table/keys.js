// The keyboard. Each shortcut presses a button that is on the page anyway.

import { all, byId, isShortcut, one } from "../page.js";
import { saveOrder } from "./dragging.js";
import { press, selectOnly, selected } from "./selection.js";

const tap = (id) => () => byId(id)?.click();
const play = (id) => () => press(byId(id));

function after(items, current, step = 1) {
  const index = items.indexOf(current);
  return items.at(index < 0 && step < 0 ? -1 : (index + step) % items.length);
}

function walk(step, carrying) {
  const cards = all("#hand input");
  const focused = one("#hand input:focus");
  if (!carrying || !focused) return after(cards, focused, step)?.focus();
  const neighbour = cards[cards.indexOf(focused) + step]?.parentElement;
  if (!neighbour) return;
  focused.parentElement[step < 0 ? "after" : "before"](neighbour);
  saveOrder();
}

function layOff() {
  if (!selected().length) selectOnly(one("#hand input:focus"));
  const fitting = all(".meld.fits");
  if (fitting.length > 1) after(fitting, document.activeElement).focus();
  else (fitting[0] ?? one("[data-meld]"))?.click(); // if it fits none, the server says so
}

const KEYS = {
  s: tap("stock"),
  d: tap("discard"),
  p: tap("pass"),
  u: tap("take-back"),
  h: tap("hint"),
  n: tap("next-hand"),
  x: play("throw"),
  k: play("knock"),
  m: play("meld"),
  l: layOff,
  o: () => after(all("[name=sort]"), one("[name=sort][aria-pressed=true]"))?.click(),
  "?": () => byId("keys").togglePopover(),
  escape: () => selectOnly(null),
  arrowleft: (event) => walk(-1, event.shiftKey),
  arrowright: (event) => walk(1, event.shiftKey),
};

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!isShortcut(event) || (one(":popover-open") && key !== "?")) return;
  if (key === "enter" && event.target.matches("#hand input")) {
    event.preventDefault(); // it would press the form's first button
    if (!event.repeat) event.target.click();
  } else if (Object.hasOwn(KEYS, key) && (!event.repeat || key.startsWith("arrow"))) {
    event.preventDefault();
    KEYS[key](event);
  }
});
