// Quiet sounds, made on the spot: a brush of noise for a card, and a few soft notes for news.

import { byId } from "../page.js";

let audio;

function brush(start, { length, frequency, volume }) {
  const noise = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  source.connect(filter).connect(fading(start, length, volume));
  source.start(start);
}

function fading(start, length, volume) {
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0005, start + length);
  fade.connect(audio.destination);
  return fade;
}

function notes(start, frequencies) {
  frequencies.forEach((frequency, index) => {
    const at = start + index * 0.11;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    tone.connect(fading(at, 0.6, 0.05));
    tone.start(at);
    tone.stop(at + 0.6);
  });
}

const SOUNDS = {
  draw: (now) => brush(now, { length: 0.16, frequency: 3200, volume: 0.1 }),
  place: (now) => brush(now, { length: 0.07, frequency: 1300, volume: 0.25 }),
  deal(now) {
    for (let card = 0; card < 8; card++) {
      brush(now + card * 0.07, { length: 0.05, frequency: 2400, volume: 0.1 });
    }
  },
  turn: (now) => notes(now, [660, 880]),
  ended: (now) => notes(now, [440, 349]),
  won: (now) => notes(now, [523, 659, 784]),
  triumph: (now) => notes(now, [523, 659, 784, 1047, 784, 1047, 1319]),
};

const isWanted = () => byId("mute-sound")?.ariaPressed === "true";

export function sound(name) {
  // After the next frame, so that it never holds up a tap's effect.
  if (isWanted()) setTimeout(() => audio && SOUNDS[name](audio.currentTime));
}

/** Safari starts audio, and starts it again after a call, only during a tap or a key's press. */
function startAudio() {
  if (!isWanted() || audio?.state === "running") return;
  audio ??= new AudioContext();
  audio.resume();
}
document.addEventListener("click", startAudio);
document.addEventListener("keyup", startAudio);
