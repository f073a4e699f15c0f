// The socket says when something has changed. While it is down or silent, the page asks anyway.

import { byId } from "./page.js";

const POLL_MS = 2000;
const POLL_ANYWAY_MS = 20000; // a message can be lost, and asking shows that the player is there

/**
 * Calls `ask` at each message, and with nothing whenever one may have been missed.
 * @param {(version?: number, table?: string) => void} ask
 */
export function listen(ask) {
  const socket = byId("socket");
  let open = false;
  let askedAt = Date.now();
  const check = () => {
    askedAt = Date.now();
    ask();
  };

  htmx.config.wsReconnectDelay = (tries) =>
    Math.min(10000, 500 * 2 ** tries) * (0.5 + Math.random());
  socket.addEventListener("htmx:wsOpen", () => {
    open = true;
    check();
  });
  socket.addEventListener("htmx:wsClose", () => (open = false));
  socket.addEventListener("htmx:wsBeforeMessage", (event) => {
    event.preventDefault();
    const { version, table, line } = JSON.parse(event.detail.message);
    if (line) return document.dispatchEvent(new CustomEvent("line-said", { detail: line }));
    if (!table) askedAt = Date.now();
    ask(version, table);
  });
  setInterval(() => {
    if (!open || Date.now() - askedAt >= POLL_ANYWAY_MS) check();
  }, POLL_MS);
}
