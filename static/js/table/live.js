// A live table: its socket, its clock and its talk.

import { all, byId, one } from "../page.js";
import { listen } from "../socket.js";
import { receive, refresh } from "./requests.js";

const HEARD_MS = 5000;
const LATE_SECONDS = 10;
const heardAt = new Map();
let deadline = null;

function tick() {
  for (const words of all(".says")) {
    if (!heardAt.has(words.dataset.spoke)) heardAt.set(words.dataset.spoke, Date.now());
    words.hidden = Date.now() - heardAt.get(words.dataset.spoke) > HEARD_MS;
  }
  const clock = one(".clock");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  clock.querySelector("b")?.replaceChildren(String(left));
  clock.classList.toggle("late", left <= LATE_SECONDS);
  if (!left) refresh(); // the server enforces a deadline when someone asks
}

export function showLive() {
  deadline = performance.now() + 1000 * Number(one(".clock")?.dataset.seconds);
  tick();
}

if (byId("socket")) {
  listen((version, table) => (table ? receive(version, table) : refresh(version)));
  setInterval(tick, 500);
}
