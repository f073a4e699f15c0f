// Talking to the server. An action is sent until it arrives, and `queue.js` decides the order.

import { all, byId, causeOf, mention, one, targetOf, trouble, troubleOver } from "../page.js";
import { RequestQueue } from "./queue.js";

const RETRY_MS = 1500;
const room = byId("room");
const queue = new RequestQueue();
const shown = () => byId("table").dataset;
const ticked = () => all("#hand :checked:not([data-leaving] *)").map((card) => card.id);

let hooks;
let noted;
let heldAnswer = null; // An action's answer waits here while a finger is on a card.

export function onSwap(given) {
  hooks = given;
}

export const isMoving = () => queue.isMoving;
export const askToWait = () => queue.failing || mention(room.dataset.wait);

/** @param {number} version */
const compared = (version) => ({
  version,
  shown: Number(shown().version),
  dragging: hooks.mustWait(),
});

/** Fetches the table, unless it is known to be at `version` already. */
export function refresh(version = Infinity) {
  if (!queue.shouldFetch(compared(version))) return;
  htmx.ajax("GET", `${shown().url}?seen=${shown().version}`, { source: room }).catch(() => {});
}

/**
 * Shows a table that came down the socket. If it cannot be shown now, it is fetched later.
 * @param {number} version
 * @param {string} html
 */
export function receive(version, html) {
  if (queue.receive({ ...compared(version), answersAction: false }) !== "show") return;
  noted = hooks.before([]);
  swapIn(html);
}

/** Shows or fetches whatever had to wait. */
export function catchUp() {
  if (!heldAnswer || hooks.mustWait()) return refresh(0);
  const { xhr, requestConfig } = heldAnswer;
  heldAnswer = null;
  noteBeforeSwap(xhr, true);
  swapIn(xhr.response);
  settled(xhr, requestConfig);
}

/** @param {string} html */
function swapIn(html) {
  htmx.swap(room, html, { swapStyle: "innerHTML", settleDelay: 0 });
}

/**
 * @param {XMLHttpRequest} xhr
 * @param {boolean} isAction
 */
function noteBeforeSwap(xhr, isAction) {
  const refusal = xhr.getResponseHeader("Table-Refusal");
  noted = hooks.before(isAction && !refusal ? queue.action.spent : [], refusal);
}

/**
 * Sends an aside that has no button. Says whether it could go now.
 * @param {string} path
 * @param {Record<string, string>} values
 */
export function post(path, values) {
  if (queue.action) return false;
  const { cardsVersion } = shown();
  queue.submit({ id: "", optimistic: true, aside: true, spent: [], cardsVersion });
  values.csrfmiddlewaretoken = one("[name=csrfmiddlewaretoken]").value;
  send(shown().url + path, values);
  return true;
}

function send(path, values) {
  // The source is the body, or htmx would queue this behind a fetch that the room has under way.
  htmx.ajax("POST", path, { source: document.body, target: room, values }).catch(() => {});
}

/** @param {HTMLElement} button */
function tapOn(button) {
  const aside = "aside" in button.dataset;
  return {
    id: button.id,
    aside,
    optimistic: aside || "optimistic" in button.dataset,
    spent: "sends" in button.dataset ? ticked() : [],
    cardsVersion: shown().cardsVersion,
  };
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = targetOf(event);
  if (!form.matches("[hx-post]")) return;
  const button = event.submitter ?? form;
  const verdict = queue.submit(tapOn(button));
  if (verdict === "send") {
    // This unticks the cards that are sent, so it waits until htmx has read the form.
    room.addEventListener("htmx:beforeSend", () => hooks.sent(button), { once: true });
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  if (verdict === "refuse") askToWait();
  if (verdict === "wait") hooks.sent(button);
}
room.addEventListener("submit", onSubmit, true);

/**
 * Makes the taps that waited, as if they were made now. The first is sent and the rest wait on.
 * @param {boolean} refused
 */
function finishAction(refused) {
  const selection = ticked();
  const tick = (ids) =>
    all("#hand input").forEach((card) => (card.checked = ids.includes(card.id)));
  const waited = queue.finish({ refused, cardsVersion: shown().cardsVersion });
  for (const { tap, stale } of waited) {
    const button = byId(tap.id);
    if (!button || button.disabled || stale) {
      mention(room.dataset.changed);
    } else {
      if (tap.spent.length) tick(tap.spent);
      button.click();
    }
  }
  if (waited.some(({ tap }) => tap.spent.length)) tick(selection);
}

function settled(xhr, { verb, path, formData }) {
  const isAction = verb === "post";
  queue.failing = xhr.status === 0 || xhr.status >= 500;
  if (!isAction) queue.fetching = false;
  if (queue.failing) {
    trouble(`${causeOf(xhr)} ${queue.action ? room.dataset.resending : room.dataset.retrying}`);
    // Sending twice is safe: every action carries the table's version.
    setTimeout(isAction ? () => send(path, formData) : () => refresh(), RETRY_MS);
    return;
  }
  const failed = xhr.status >= 400;
  if (failed) trouble(causeOf(xhr));
  else troubleOver();
  if (isAction) {
    if (failed) hooks.after(hooks.before([])); // This puts back what was shown too soon.
    finishAction(failed || xhr.getResponseHeader("Table-Refusal") !== null);
  }
  catchUp();
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["Table-Markup"] = room.dataset.markup;
  if ("watching" in shown()) detail.headers["Table-Watching"] = "true";
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, target, requestConfig } }) => {
  if (target !== room) return;
  if (requestConfig.verb === "get") queue.fetching = true;
  xhr.addEventListener("loadend", () => heldAnswer?.xhr === xhr || settled(xhr, requestConfig));
});

room.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== room || !detail.shouldSwap) return;
  const answersAction = detail.requestConfig.verb === "post";
  const version = Number(detail.xhr.getResponseHeader("Table-Version"));
  const verdict = queue.receive({ ...compared(version), answersAction });
  detail.shouldSwap = verdict === "show";
  if (verdict === "hold") heldAnswer = detail;
  if (verdict === "show") noteBeforeSwap(detail.xhr, answersAction);
});

room.addEventListener("htmx:afterSwap", (event) => {
  if (event.target === room) hooks.after(noted);
});

// Another tab may have played on.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("pageshow", (event) => event.persisted && refresh());
addEventListener("online", () => refresh());
