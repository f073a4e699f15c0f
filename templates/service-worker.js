// Shows the offline page when a page cannot be fetched, and shows and opens notifications.
// Nothing else is cached: a table must never come from an old copy.

importScripts("/service-worker/files.js"); // sets OFFLINE_FILES, the page first

const CACHE = "offline";

async function keepOfflinePage() {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).addAll(OFFLINE_FILES);
  await skipWaiting();
}

async function openTable(url) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find((each) => each.url === url)?.focus() ?? clients.openWindow(url);
}

addEventListener("install", (event) => event.waitUntil(keepOfflinePage()));
// So that a page is on its way while this worker is still waking.
addEventListener("activate", (event) => event.waitUntil(registration.navigationPreload?.enable()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && request.method === "GET";
  if (!isPage && !OFFLINE_FILES.includes(new URL(request.url).pathname)) return;
  const answer = Promise.resolve(event.preloadResponse).then((early) => early ?? fetch(request));
  event.respondWith(answer.catch(() => caches.match(isPage ? OFFLINE_FILES[0] : request)));
});

addEventListener("push", (event) => {
  const { text, path } = event.data.json();
  const options = { body: text, tag: path, renotify: true, data: new URL(path, location).href };
  event.waitUntil(registration.showNotification("Rummy", options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});
