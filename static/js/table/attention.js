// Holding the player's attention: the screen stays awake, and a hidden tab says when to come back.

import { byId, keep, mention, recall } from "../page.js";
import { sound } from "./sounds.js";

const title = document.title;
const notify = byId("notify");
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

const notifies = () => recall("notify") && window.Notification?.permission === "granted";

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

async function switchNotifications() {
  const wanted = !notifies();
  // eslint-disable-next-line compat/compat -- The button shows only where there are notifications.
  if (wanted && (await window.Notification.requestPermission()) !== "granted") {
    mention(notify.dataset.refused);
  }
  keep("notify", wanted);
  notify.ariaPressed = String(Boolean(notifies()));
}

if (notify && window.Notification && navigator.serviceWorker) {
  notify.hidden = false;
  notify.ariaPressed = String(Boolean(notifies()));
  notify.addEventListener("click", switchNotifications);
}
document.addEventListener("click", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("visibilitychange", callPlayer);
document.addEventListener("called", () => sound("turn"));
