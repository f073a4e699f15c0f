// Talking to the server: one action at a time, tried until it arrives, and never an older table.
//
// A tap made while an action is on its way waits its turn if the answer cannot change what it
// means: the tap or the action is an aside (data-aside, such as a sort), or the action's outcome
// is already on show (data-foreseen, such as a meld). Any other is refused, and says so.

import { all, byId, causeOf, mention, one, trouble, troubleOver } from "../page.js";

const RETRY_MS = 1500;
const room = byId("room");
const shown = () => byId("table").dataset;
const ticked = () => all("#hand :checked:not(.leaving *)").map((card) => card.id);

let hooks;
let action = null; // the POST under way
const waiting = []; // taps made meanwhile
let failing = false;
let wanted = 0; // the version to fetch when there is a chance
let refreshing = false;
let noted;
let heldAnswer = null; // An action's answer waits here while a finger is on a card.

export function onSwap(given) {
  hooks = given;
}

/** Whether the answer on its way may change the cards in ways that the player has not seen. */
export const isMoving = () => action !== null && !action.foreseen;

export const askToWait = () => failing || mention(room.dataset.wait);

/** Fetches the table, unless it is known to be at `version` already. */
export function refresh(version = Infinity) {
  wanted = Math.max(wanted, version);
  if (wanted <= Number(shown().version) || action || refreshing || hooks.mustWait()) return;
  wanted = 0;
  htmx.ajax("GET", `${shown().url}?seen=${shown().version}`, { source: room }).catch(() => {});
}

/** A player's own move rings their socket too, and its answer has brought that version. */
export function catchUp() {
  if (heldAnswer && !hooks.mustWait()) showHeldAnswer();
  else refresh(0);
}

function showHeldAnswer() {
  const { xhr, requestConfig } = heldAnswer;
  heldAnswer = null;
  noteBeforeSwap(xhr, true);
  htmx.swap(room, xhr.response, { swapStyle: "innerHTML", settleDelay: 0 });
  settled(xhr, requestConfig);
}

function noteBeforeSwap(xhr, isAction) {
  const refusal = xhr.getResponseHeader("Table-Refusal");
  noted = hooks.before(isAction && !refusal ? action.spent : [], refusal);
}

/** Sends an aside that has no button. Says whether it could go now. */
export function post(path, values) {
  if (action) return false;
  action = { foreseen: true, aside: true, spent: [], cardsVersion: shown().cardsVersion };
  values.csrfmiddlewaretoken = one("[name=csrfmiddlewaretoken]").value;
  send(shown().url + path, values);
  return true;
}

function send(path, values) {
  // The body, as htmx would queue this behind a refresh that the room has under way.
  htmx.ajax("POST", path, { source: document.body, target: room, values }).catch(() => {});
}

function tapOn(button) {
  const aside = "aside" in button.dataset;
  return {
    id: button.id,
    aside,
    foreseen: aside || "foreseen" in button.dataset,
    spent: "sends" in button.dataset ? ticked() : [],
    cardsVersion: shown().cardsVersion,
  };
}

const isRepeat = (tap, last) => tap.id === last.id && `${tap.spent}` === `${last.spent}`;

room.addEventListener(
  "submit",
  (event) => {
    if (!event.target.matches("[hx-post]")) return;
    const button = event.submitter ?? event.target;
    const tap = tapOn(button);
    if (!action) {
      action = tap;
      // Once htmx has read the form, as this unticks the cards that are sent.
      room.addEventListener("htmx:beforeSend", () => hooks.sent(button), { once: true });
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    const ahead = [action, ...waiting];
    if (isRepeat(tap, ahead.at(-1)) && !tap.aside) return;
    if (failing || !(tap.aside || ahead.every((each) => each.foreseen))) return askToWait();
    waiting.push(tap);
    hooks.sent(button);
  },
  true,
);

/** Makes the taps that waited, as if they were made now. The first is sent and the rest wait on. */
function tapAgain(done, refused) {
  const surprised = refused || (done.aside && done.cardsVersion !== shown().cardsVersion);
  const selection = ticked();
  const tick = (ids) =>
    all("#hand input").forEach((card) => (card.checked = ids.includes(card.id)));
  const taps = waiting.splice(0);
  for (const tap of taps) {
    const button = byId(tap.id);
    if (!button || button.disabled || (surprised && !tap.aside)) {
      mention(room.dataset.changed);
    } else {
      if (tap.spent.length) tick(tap.spent);
      button.click();
    }
  }
  if (taps.some((tap) => tap.spent.length)) tick(selection);
}

function settled(xhr, { verb, path, formData }) {
  const isAction = verb === "post";
  failing = xhr.status === 0 || xhr.status >= 500;
  if (!isAction) refreshing = false;
  if (failing) {
    trouble(`${causeOf(xhr)} ${action ? room.dataset.resending : room.dataset.retrying}`);
    // Sending twice is safe: every action carries the table's version.
    setTimeout(isAction ? () => send(path, formData) : () => refresh(), RETRY_MS);
    return;
  }
  if (xhr.status >= 400) trouble(causeOf(xhr));
  else troubleOver();
  if (isAction) {
    const done = action;
    action = null;
    if (xhr.status >= 400) hooks.after(hooks.before([])); // puts back what was foreseen
    tapAgain(done, xhr.status >= 400 || xhr.getResponseHeader("Table-Refusal"));
  }
  catchUp();
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["Table-Markup"] = room.dataset.markup;
  if ("watching" in shown()) detail.headers["Table-Watching"] = "true";
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, target, requestConfig } }) => {
  if (target !== room) return;
  if (requestConfig.verb === "get") refreshing = true;
  xhr.addEventListener("loadend", () => heldAnswer?.xhr === xhr || settled(xhr, requestConfig));
});

room.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== room || !detail.shouldSwap) return;
  const isAction = detail.requestConfig.verb === "post";
  const news = detail.xhr.getResponseHeader("Table-Version") - shown().version;
  if (news < 0 || (!isAction && (!news || action || hooks.mustWait()))) {
    if (news > 0) wanted = Infinity;
    detail.shouldSwap = false;
    return;
  }
  if (hooks.mustWait()) {
    heldAnswer = detail;
    detail.shouldSwap = false;
    return;
  }
  noteBeforeSwap(detail.xhr, isAction);
});

room.addEventListener("htmx:afterSwap", (event) => {
  if (event.target === room) hooks.after(noted);
});

// Another tab may have played on.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("pageshow", (event) => event.persisted && refresh());
addEventListener("online", () => refresh());
