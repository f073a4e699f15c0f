// Holding the player's attention: the screen stays awake, and a hidden tab says when to come back.

import { byId } from "../page.js";
import { notifies } from "../push.js";
import { sound } from "./sounds.js";

const title = document.title;
let wasOwnTurn = null;
let wakeLock = null;

/** Safari grants the lock only just after a tap, so a refusal is forgotten and asked again. */
export async function keepAwake() {
  if (!navigator.wakeLock) return;
  if (byId("moves") && !document.hidden) {
    wakeLock ??= navigator.wakeLock.request("screen").catch(() => (wakeLock = null));
    return;
  }
  const held = wakeLock;
  wakeLock = null;
  (await held)?.release();
}

async function showNotification() {
  const worker = await navigator.serviceWorker.ready; // phones allow no other way
  const options = { body: title, tag: location.pathname, renotify: true, data: location.href };
  worker.showNotification(byId("room").dataset.yourTurn, options);
}

export function callPlayer() {
  const table = byId("table").dataset;
  const ownTurn = table.phase === "draw" || table.phase === "discard";
  const calls = ownTurn && ("live" in table || document.hidden);
  document.title = calls ? `${byId("room").dataset.yourTurn} · ${title}` : title;
  if (ownTurn && wasOwnTurn === false && "live" in table) {
    sound("turn");
    if (document.hidden && notifies()) showNotification();
  }
  wasOwnTurn = ownTurn;
}

document.addEventListener("click", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("visibilitychange", callPlayer);
document.addEventListener("called", () => sound("turn"));
