// Acts out the moves that a swap brought. The table beneath is already live, and any tap ends it.

import { all, byId, one } from "../page.js";

const BEAT_MS = { relaxed: 480, normal: 300, quick: 160, off: 0 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let running = [];

const box = (element) => element?.getBoundingClientRect();
const log = () => JSON.parse(byId("table").dataset.log || "[]");

export function stop() {
  for (const animation of running) animation.cancel();
  for (const ghost of all(".ghost")) ghost.remove();
  running = [];
}

export function whereCardsAre() {
  stop();
  return {
    hand: byId("table").dataset.hand,
    lastMove: log().at(-1)?.[0] ?? -1,
    upcard: one("#discard [data-card]")?.dataset.card,
    held: new Map(all("#hand input").map((card) => [card.id, box(card.parentElement)])),
  };
}

function animate(element, frames, timing) {
  const animation = element.animate(frames, { easing: "ease-in-out", ...timing });
  running.push(animation);
  return animation;
}

/** Slides a real card to where it is, from where it was. */
function slide(card, from, timing) {
  const to = box(card);
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (!x && Math.abs(y) <= 10) return;
  animate(card, { transform: [`translate(${x}px, ${y}px)`, "none"] }, { fill: "backwards", ...timing });
}

/** A picture of a card, or with none of a back, the size of those in the piles. */
function ghostOf(card) {
  const ghost = document.createElement("span");
  ghost.className = `ghost ${card ? `card ${card[1].toLowerCase()}` : "back"}`;
  ghost.ariaHidden = "true";
  ghost.style.setProperty("--card", `${one("#stock .back").offsetWidth}px`);
  if (card) ghost.appendChild(document.createElement("b")).textContent = card[0].replace("T", "10");
  return document.body.appendChild(ghost);
}

function at(ghost, place, opacity = 1) {
  const x = place.x + (place.width - ghost.offsetWidth) / 2;
  const y = place.y + (place.height - ghost.offsetHeight) / 2;
  return { transform: `translate(${x}px, ${y}px)`, opacity };
}

function dealOut(beat) {
  all("#hand .card").forEach((card, index) => {
    animate(card, { opacity: [0, 1] }, { duration: beat / 2, delay: (index * beat) / 10, fill: "backwards" });
  });
}

export function actOut(before) {
  const beat = calm.matches ? 0 : BEAT_MS[byId("room").dataset.speed];
  if (!beat || !byId("stock")) return;
  if (before.hand !== byId("table").dataset.hand) return dealOut(beat);

  const [stock, pile] = [box(one("#stock .back")), box(one("#discard > *"))];
  const moves = log().filter(([index]) => index > before.lastMove);
  const duration = moves.length > 6 ? beat * 0.75 : beat;
  const resting = []; // ghosts on the discard pile, which cover its real top card until the end
  let delay = 0;

  const rest = (ghost, from) => {
    const frames = [at(ghost, from, 0), { ...at(ghost, from), offset: 0.01 }, at(ghost, pile)];
    animate(ghost, frames, { duration: from === pile ? 0 : duration, delay, fill: "both" });
    resting.push(ghost);
  };
  const fly = (ghost, from, to) => {
    const frames = [at(ghost, from), { opacity: 1, offset: 0.8 }, at(ghost, to, 0)];
    animate(ghost, frames, { duration, delay, fill: "forwards" });
  };

  for (const card of all("#hand input")) {
    if (before.held.has(card.id)) slide(card.parentElement, before.held.get(card.id), { duration });
  }
  if (!moves.length) return;
  if (before.upcard) rest(ghostOf(before.upcard), pile);
  for (const [, seat, action, cards] of moves) {
    const place = byId(`seat-${seat}`);
    const own = place.classList.contains("own");
    const hand = own ? box(byId("hand")) : box(place.querySelector(".tag"));
    const from = (own && before.held.get(`card-${cards[0]}-0`)) || hand;
    if (action.startsWith("draw")) {
      const taken = action === "draw discard";
      const ghost = (taken && resting.pop()) || ghostOf(cards[0]);
      fly(ghost, taken ? pile : stock, (own && box(one("#hand .drawn"))) || hand);
      const arriving = own && one("#hand .drawn");
      if (arriving) animate(arriving, { opacity: [0, 0, 1] }, { duration });
    } else if (action === "discard") {
      rest(ghostOf(cards[0]), from);
    } else {
      for (const card of cards.filter(Boolean)) {
        const laid = all(`.melds [data-card="${card}"]`).at(-1);
        if (!laid) continue;
        slide(laid, (own && before.held.get(`card-${card}-0`)) || hand, { duration, delay });
        animate(laid, { opacity: [0, 0] }, { duration: delay });
      }
    }
    delay += duration;
  }
  // A card that was uncovered may show at once; one that was thrown waits for its ghost.
  const covered = moves.some(([, , action]) => action === "discard");
  animate(one("#discard > *"), { opacity: covered ? [0, 0] : [1, 1] }, { duration: delay }).onfinish = stop;
}

// A card must hold still from press to release, or the tap would land on its neighbour.
addEventListener("pointerdown", () => running.forEach((animation) => animation.pause()));
addEventListener("pointerup", () => setTimeout(() => running[0]?.playState === "paused" && stop(), 50));
addEventListener("pointercancel", stop);
addEventListener("keydown", stop);
addEventListener("resize", stop);
