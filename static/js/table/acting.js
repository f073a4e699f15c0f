// Acts out what a swap brought, in order: the deal, and each move at the player's chosen pace.

import { all, byId, one } from "../page.js";
import { ownBeat } from "./optimistic.js";
import { animate, at, beat, box, ghostOf, hideFor, later, slide, stop } from "./motion.js";
import { sound } from "./sounds.js";

const MANY_MOVES = 6; // more than these go a little faster
const log = () => JSON.parse(byId("table").dataset.log || "[]");
const pile = () => box(one("#discard > *"));
const stock = () => box(one("#stock .back"));
const pictureOf = (card) =>
  byId("moved").content.querySelector(`[data-picture="${card}"]`) ?? one("#stock .back");

/** Notes the table as it is about to be replaced, and ends whatever was moving on it. */
export function whereCardsAre() {
  const before = {
    lastMove: log().at(-1)?.[0] ?? -1,
    upcard: one("#discard .card:not([data-leaving])"),
    sent: all("[data-sent]").map(box),
    held: new Map(all("#hand input").map((card) => [card.id, box(card.parentElement)])),
  };
  stop();
  for (const ghost of all("[data-sent]")) ghost.remove();
  for (const card of all("[data-leaving]")) card.removeAttribute("data-leaving");
  for (const button of all(".pressed")) button.classList.remove("pressed");
  return before;
}

function handOf(seat) {
  if (seat.matches("[data-own]")) return box(one(".rack"));
  const backs = seat.querySelector(".backs");
  return box(backs.offsetParent ? backs.children[backs.children.length >> 1] : seat);
}

function fly(ghost, from, to, timing) {
  const frames = [at(ghost, from), { opacity: 1, offset: 0.85 }, at(ghost, to, 0)];
  animate(ghost, frames, { fill: "forwards", ...timing });
}

/** Moves shown one after another. Ghosts on the discard pile hide its real top card till the end. */
class Show {
  constructor(before, delay) {
    this.before = before;
    this.delay = delay;
    this.onPile = [];
    if (before.upcard && !byId("fan"))
      this.layOnPile(before.upcard, pile(), { duration: 0, delay: 0 });
  }

  layOnPile(card, from, timing) {
    const ghost = ghostOf(card);
    ghost.classList.add("covering");
    animate(ghost, [at(ghost, from), at(ghost, pile())], { fill: "forwards", ...timing });
    this.onPile.push(ghost);
  }

  draw(seat, card, fromPile, timing) {
    const taken = fromPile && this.onPile.pop();
    const arriving = seat.matches("[data-own]") && one("#hand [data-marks~=drawn]");
    if (taken) taken.classList.remove("covering");
    if (arriving) {
      if (taken) taken.remove();
      slide(arriving, this.before.sent[0] ?? (fromPile ? pile() : stock()), timing);
    } else {
      fly(taken || ghostOf(pictureOf(card)), fromPile ? pile() : stock(), handOf(seat), timing);
    }
  }

  /** Cards that stay in sight, in a meld or a fanned pile, are moved themselves. */
  lay(cards, where, from, timing) {
    for (const card of cards) {
      const laid = all(`${where} [data-card="${card}"]`).at(-1);
      if (!laid) continue;
      hideFor(laid, timing.delay);
      if (laid.matches(".meld > :first-child") && cards.length > 2)
        hideFor(laid.parentElement, timing.delay);
      slide(laid, from, timing);
    }
  }

  add([, number, action, cards], pace) {
    const seat = byId(`seat-${number}`);
    const optimistic = seat.matches("[data-own]") && this.delay === 0 && this.before.sent[0];
    // An opponent seems to think for the first part of its beat.
    const [pause, duration] = optimistic ? [0, ownBeat()] : [pace * 0.3, pace * 0.7];
    const timing = { duration, delay: this.delay + pause };
    const [drawn, from] = [action.startsWith("draw"), optimistic || handOf(seat)];
    if (drawn) this.draw(seat, cards[0], action === "draw discard", timing);
    else if (action !== "discard") this.lay(cards, "#melds", from, timing);
    else if (byId("fan")) this.lay(cards, "#fan", from, timing);
    else this.layOnPile(pictureOf(cards[0]), from, timing);

    if (!optimistic) {
      const lit = { boxShadow: ["none", "var(--glow)", "var(--glow)", "none"] };
      animate(seat.querySelector(".tag"), lit, { duration: pace, delay: this.delay });
      if (drawn || cards[0]) later(timing.delay, () => sound(drawn ? "draw" : "place"));
    }
    this.delay += pause + duration;
  }

  celebrate() {
    const timing = { duration: 3 * beat(), delay: this.delay, fill: "backwards" };
    const frames = { opacity: [0, 1, 1, 1], scale: [3, 1.7, 1.7, 1], translate: ["0 -2em", "0"] };
    animate(byId("flourish"), frames, timing);
    later(this.delay, () => sound("won"));
    this.delay += timing.duration;
  }

  run(moves) {
    const pace = beat() * (moves.length > MANY_MOVES ? 0.75 : 1);
    for (const move of moves) this.add(move, pace);
    // A card that was uncovered may show at once; one that was thrown waits for its ghost.
    if (!byId("fan") && moves.some(([, , action]) => action === "discard"))
      hideFor(one("#discard > *"), this.delay);
    else this.onPile.forEach((ghost) => ghost.remove());
    if (byId("flourish")) this.celebrate();
    later(this.delay, stop);
  }
}

export function actOut(before) {
  if (!byId("stock")) return;
  const moves = log().filter(([index]) => index > before.lastMove);
  if (!beat()) return moves.length && !before.sent.length && sound("place");
  for (const card of all("#hand input")) {
    const from = before.held.get(card.id);
    if (from) slide(card.parentElement, from, { duration: ownBeat() });
  }
  if (moves.length) new Show(before, 0).run(moves);
}

export function dealOut() {
  if (!byId("stock")) return;
  sound("deal");
  if (!beat()) return;
  const [duration, step] = [ownBeat() * 1.2, beat() / 7];
  const own = all("#hand .card");
  const others = all(".seats .seat").map(handOf);
  const rounds = own.length || all(".seats .seat:first-child .back").length;
  for (let round = 0; round < rounds; round++) {
    const delay = round * step;
    const back = () => ghostOf(one("#stock .back"));
    for (const hand of others) fly(back(), stock(), hand, { duration, delay: delay + step / 2 });
    if (!own[round]) continue;
    fly(back(), stock(), box(own[round]), { duration, delay });
    animate(
      own[round],
      { opacity: [0, 1] },
      { duration: 60, delay: delay + duration * 0.8, fill: "backwards" },
    );
  }
  new Show({ sent: [] }, rounds * step + duration).run(log());
}
