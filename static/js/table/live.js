// A live table: its bell, its clock, its talk, and the call to a player whose turn it is.

import { listen } from "../bell.js";
import { all, byId, one } from "../page.js";
import { refresh } from "./requests.js";

const HEARD_MS = 5000;
const title = document.title;
const heardAt = new Map();
let deadline = null;
let wasOwnTurn = null;
let audio;

function chime() {
  if (!navigator.userActivation?.hasBeenActive) return; // the browser would refuse
  audio ??= new AudioContext();
  [660, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.12;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.05, start).exponentialRampToValueAtTime(0.0001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

function tick() {
  for (const words of all(".says")) {
    if (!heardAt.has(words.dataset.spoke)) heardAt.set(words.dataset.spoke, Date.now());
    words.hidden = Date.now() - heardAt.get(words.dataset.spoke) > HEARD_MS;
  }
  const clock = one(".clock");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  clock.textContent = `${left} s`;
  clock.classList.toggle("late", left <= 10);
  if (!left) refresh(); // the server enforces a deadline when someone asks
}

export function showLive() {
  const table = byId("table").dataset;
  if (!("live" in table)) return;
  const ownTurn = table.phase === "draw" || table.phase === "discard";
  document.title = ownTurn ? `Your turn · ${title}` : title;
  if (ownTurn && wasOwnTurn === false && "sound" in table) chime();
  wasOwnTurn = ownTurn;
  deadline = performance.now() + 1000 * one(".clock")?.dataset.seconds;
  tick();
}

if (byId("bell")) {
  listen(refresh);
  setInterval(tick, 500);
}
