// Holding the player's attention: the screen stays awake, and a hidden tab says when to come back.

import { byId, keep, mention, recall } from "../page.js";
import { sound } from "./sounds.js";

const title = document.title;
const notify = byId("notify");
let wasOwnTurn = null;
let wakeLock = null;

export async function keepAwake() {
  const wanted = byId("moves") && !document.hidden;
  if (wanted) wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  if (wanted || !wakeLock) return;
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
  if (wanted && (await Notification.requestPermission()) !== "granted") {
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
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("visibilitychange", callPlayer);
document.addEventListener("called", () => sound("turn"));
