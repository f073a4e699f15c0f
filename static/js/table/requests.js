// Talking to the server: one action at a time, tried until it arrives, and never an older table.

import { all, byId, causeOf, one, trouble } from "../page.js";

const RETRY_MS = 1500;
const room = byId("room");
const shown = () => byId("table").dataset;

let hooks;
let action = null; // the POST under way: its button, and the cards ticked as it left
let nextTap = null; // a button pressed meanwhile
let failing = false;
let refreshWanted = false;
let refreshing = false;
let noted;

export function onSwap(given) {
  hooks = given;
}

/** Fetches the table, unless it is known to be at `version` already. */
export function refresh(version = Infinity) {
  if (version <= Number(shown().version)) return;
  refreshWanted = true;
  if (action || refreshing || hooks.mustWait()) return;
  refreshWanted = false;
  htmx.ajax("GET", `${shown().url}?seen=${shown().version}`, { source: room }).catch(() => {});
}

export function catchUp() {
  if (refreshWanted) refresh();
}

export function post(path, values) {
  if (action) return false;
  values.csrfmiddlewaretoken = one("[name=csrfmiddlewaretoken]").value;
  send(shown().url + path, values);
  return true;
}

function send(path, values) {
  // The body, as htmx would queue this behind a refresh that the room has under way.
  htmx.ajax("POST", path, { source: document.body, target: room, values }).catch(() => {});
}

room.addEventListener("submit", (event) => {
  const button = event.submitter?.id;
  if (!event.target.matches("[hx-post]")) return;
  if (!action) {
    action = { button, spent: [] };
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  if (button === action.button || failing) return; // a double click, or the banner says why
  // Nobody means to take a discard that they have yet to see.
  if (button === "discard") trouble("One moment: that card is about to change.");
  else nextTap = button;
}, true);

function settled(xhr, { verb, path, formData }) {
  const isAction = verb === "post";
  failing = xhr.status === 0 || xhr.status >= 500;
  if (!isAction) refreshing = false;
  if (failing) {
    nextTap = null;
    trouble(`${causeOf(xhr)} ${action ? "Your move will be sent again." : "Trying again…"}`);
    // Sending twice is safe: a move carries the table's version.
    setTimeout(isAction ? () => send(path, formData) : () => refresh(), RETRY_MS);
    return;
  }
  trouble(xhr.status >= 400 ? causeOf(xhr) : "");
  if (isAction) {
    const tap = byId(nextTap);
    action = nextTap = null;
    tap?.click();
  }
  catchUp();
}

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, target, requestConfig } }) => {
  if (target !== room) return;
  if (requestConfig.verb === "post") {
    action ??= { spent: [] };
    const plays = requestConfig.formData.has("move") || requestConfig.formData.has("play");
    if (plays && !failing) action.spent = all("#hand :checked").map((card) => card.id);
  } else refreshing = true;
  xhr.addEventListener("loadend", () => settled(xhr, requestConfig));
});

room.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== room || !detail.shouldSwap) return;
  const isAction = detail.requestConfig.verb === "post";
  const version = Number(/data-version="(\d+)"/.exec(detail.serverResponse)?.[1]);
  const news = version - Number(shown().version);
  if (news < 0 || (!isAction && (!news || hooks.mustWait()))) {
    refreshWanted ||= news > 0;
    detail.shouldSwap = false;
    return;
  }
  const refused = detail.serverResponse.includes('class="refusal"');
  noted = hooks.before(isAction && !refused ? action.spent : []);
});

room.addEventListener("htmx:afterSwap", (event) => {
  if (event.target === room) hooks.after(noted);
});

// Another tab may have played on.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("pageshow", (event) => event.persisted && refresh());
addEventListener("online", () => refresh());
