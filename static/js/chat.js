// A chat. It adds lines to its own list, and touches nothing else on the page.

import { byId, mention } from "./page.js";

const WITH_SOCKET_MS = 30000; // A line can be lost on its way.
const WITHOUT_SOCKET_MS = 4000;
const [list, form] = [byId("lines"), document.forms.namedItem("chat")];
const headers = { "HX-Request": "true" };
let [hasSocket, askedAt] = [false, Date.now()];

function parsed(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return /** @type {HTMLElement[]} */ ([...holder.content.children]);
}

function showEnd() {
  byId("lines-box").scrollTop = byId("lines-box").scrollHeight;
}

function add(lines) {
  const news = lines.filter((line) => !byId(line.id));
  if (!news.length) return;
  list.append(...news);
  showEnd();
  const heard = news.findLast((line) => line.dataset.author !== list.dataset.reader);
  if (heard && !list.offsetParent) {
    mention(`${heard.firstElementChild.textContent}: ${heard.lastElementChild.textContent}`, 5000);
    document.body.toggleAttribute("data-unread-chat", true);
  }
}

async function catchUp() {
  askedAt = Date.now();
  const answer = await fetch(list.dataset.url, { headers }).catch(() => null);
  if (answer?.ok) add(parsed(await answer.text()));
}

async function send(event) {
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
  const [typed, body] = [field.value, new FormData(form)];
  field.value = byId("chat-problem").textContent = "";
  const answer = await fetch(form.action, { method: "POST", body, headers }).catch(() => null);
  if (answer?.ok) return add(parsed(await answer.text()));
  field.value ||= typed;
  const isPlain = answer?.headers.get("Content-Type")?.startsWith("text/plain");
  byId("chat-problem").textContent = isPlain
    ? await answer.text()
    : document.body.dataset.unreachable;
}

form?.addEventListener("submit", send);
document.addEventListener("line-said", (/** @type {CustomEvent} */ event) =>
  add(parsed(event.detail)),
);
document.addEventListener("htmx:wsClose", () => (hasSocket = false));
document.addEventListener("htmx:wsOpen", () => {
  hasSocket = true;
  catchUp();
});
byId("chat-panel")?.addEventListener("beforetoggle", () => {
  document.body.removeAttribute("data-unread-chat");
  setTimeout(showEnd);
});
setInterval(() => {
  const isDue = Date.now() - askedAt >= (hasSocket ? WITH_SOCKET_MS : WITHOUT_SOCKET_MS);
  if (isDue && !document.hidden) catchUp();
}, 1000);
showEnd();
