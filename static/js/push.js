// The switch for notifications. They come by Web Push, or failing that from a table's open tab.

/* eslint-disable compat/compat -- The switch shows only where there are notifications. */

import { byId, keep, mention, recall } from "./page.js";

const button = byId("notify");

export const notifies = () =>
  Boolean(recall("notify")) && window.Notification?.permission === "granted";

async function tellServer(fields) {
  const body = new URLSearchParams({ csrfmiddlewaretoken: button.dataset.token, ...fields });
  const answer = await fetch(button.dataset.url, { method: "POST", body });
  if (!answer.ok) throw new Error("The site refused the subscription.");
}

async function unsubscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager?.getSubscription())?.unsubscribe();
}

async function subscribe() {
  await unsubscribe(); // An older one may have been made for another key.
  const { pushManager } = await navigator.serviceWorker.ready;
  const wanted = { userVisibleOnly: true, applicationServerKey: button.dataset.serverKey };
  const { endpoint, keys } = (await pushManager.subscribe(wanted)).toJSON();
  await tellServer({ endpoint, ...keys });
}

async function flip() {
  const wanted = button.ariaPressed !== "true";
  // Safari asks only during the tap, so nothing may be awaited before this.
  if (wanted && (await Notification.requestPermission()) !== "granted") {
    return mention(button.dataset.refused, 5000);
  }
  keep("notify", wanted);
  button.ariaPressed = String(wanted);
  if (wanted) await subscribe().catch(() => mention(button.dataset.openOnly, 5000));
  else await Promise.allSettled([tellServer({}), unsubscribe()]);
}

if (button && window.Notification && navigator.serviceWorker) {
  button.hidden = false;
  button.ariaPressed = String(notifies() && "isKnown" in button.dataset);
  button.addEventListener("click", flip);
}
