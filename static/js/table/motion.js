// Cards in motion. The table beneath is already live, and any tap ends the show.

import { all, byId, one, targetOf } from "../page.js";

const BEAT_MS = { relaxed: 680, normal: 400, quick: 190, off: 0 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const running = [];

/** How long one move takes to show. */
export const beat = () => (calm.matches ? 0 : BEAT_MS[byId("room").dataset.speed]);
export const box = (element) => element?.getBoundingClientRect();

export function animate(element, frames, timing) {
  const animation = element.animate(frames, { easing: "ease-in-out", ...timing });
  running.push(animation);
  return animation;
}

/** Runs `then` after a delay, unless the show has been ended. */
export function later(delay, then) {
  animate(document.body, null, { duration: delay }).onfinish = then;
}

export function stop() {
  for (const animation of running.splice(0)) animation.cancel();
  for (const ghost of all(".ghost:not([data-sent])")) ghost.remove();
}

/** A copy of a card or a back, the size of those in the piles, which is nobody's card. */
export function ghostOf(original) {
  const ghost = document.createElement("span");
  ghost.className = `ghost ${original.className}`;
  ghost.classList.remove("drawn", "lifted", "target");
  ghost.ariaHidden = "true";
  ghost.style.setProperty("--card", `${one("#stock .back").offsetWidth}px`);
  ghost.append(original.querySelector("b")?.cloneNode(true) ?? "");
  return document.body.appendChild(ghost);
}

/** The keyframe that lays a ghost over a box, at the size of a card there if the box is one. */
export function at(ghost, place, opacity = 1) {
  const x = place.x + (place.width - ghost.offsetWidth) / 2;
  const y = place.y + (place.height - ghost.offsetHeight) / 2;
  const isCard = Math.abs(place.height - 1.5 * place.width) < 3;
  const scale = isCard ? place.width / ghost.offsetWidth : 0.6;
  return { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity };
}

/** Slides a real card to where it is, from where it was. */
export function slide(card, from, timing) {
  const to = box(card);
  const x = from.x + (from.width - to.width) / 2 - to.x;
  const y = from.y + (from.height - to.height) / 2 - to.y;
  if (Math.abs(x) < 1 && Math.abs(y) <= 10) return;
  const transform = [`translate(${x}px, ${y}px)`, "none"];
  animate(card, { transform }, { fill: "backwards", ...timing });
}

export const hideFor = (element, duration) => animate(element, { opacity: [0, 0] }, { duration });

// A card must hold still from press to release, or the tap would land on its neighbour.
addEventListener("pointerdown", (event) => {
  const target = targetOf(event);
  if (!target.matches("[data-tap-guard]")) running.forEach((animation) => animation.pause());
});
addEventListener("pointerup", () =>
  setTimeout(() => running[0]?.playState === "paused" && stop(), 50),
);
addEventListener("pointercancel", stop);
addEventListener("keydown", stop);
addEventListener("resize", stop);
