// Checks a finished hand against what this browser kept from before it: the promise, its own cut,
// the deck's fingerprint and the cards that it was dealt. The page's copies prove nothing by then.

import { keptCuts } from "./cuts.js";
import { all, byId, keep, recall } from "./page.js";
import { isHonest, sha256 } from "./shuffle.js";

const DEALS_KEPT = 500;
const noted = new Map(); // It also serves a browser that forbids storage.

function recallDeals() {
  const kept = recall("fingerprints") ?? []; // Another tab may have added to it.
  for (const [deal, ...seen] of kept) noted.set(deal, seen);
  return kept;
}

/** Keeps what a hand in play shows. Says whether this is the browser's first sight of it. */
export function noteDeal() {
  const shown = byId("fingerprint");
  if (!shown || !("inPlay" in shown.dataset)) return false;
  const kept = recallDeals();
  const { deal, dealtFrom } = shown.dataset;
  if (noted.has(deal)) return false;
  const cards = all("#hand [data-card]").map((card) => card.dataset.card);
  const seen = [shown.textContent, ...(dealtFrom ? [dealtFrom, cards.sort().join(" ")] : [])];
  noted.set(deal, seen);
  keep("fingerprints", [...kept, [deal, ...seen]].slice(-DEALS_KEPT));
  return true;
}

async function isAsDealt([fingerprint, dealtFrom, dealt], deck) {
  const cards = dealtFrom?.split(" ").map((place) => deck[place]);
  const isSameDeck =
    fingerprint === (await sha256(`${deck.join(" ")}:${byId("salt").textContent}`));
  return isSameDeck && (!cards || cards.sort().join(" ") === dealt);
}

/** @returns {Promise<"fair" | "failed" | "missed" | "unchanged" | "unseen" | "insecure">} */
async function verdictOn(given) {
  recallDeals();
  const seen = noted.get(byId("fingerprint").dataset.deal);
  const isOwn = (cut) => cut.deal === given.deal || cut.promise === given.paired;
  const own = "missed" in given ? undefined : keptCuts().find(isOwn);
  const otherwise = "missed" in given ? "missed" : seen ? "unchanged" : "unseen";
  if (!isSecureContext) return (seen || own) && otherwise !== "missed" ? "insecure" : otherwise;
  const deck = byId("deck").textContent.split(" ");
  if (seen && !(await isAsDealt(seen, deck))) return "failed";
  if (!own) return otherwise;
  const table = { mostCuts: Number(given.mostCuts), isPaired: "paired" in given };
  const isFair = given.shuffle && (await isHonest(own, JSON.parse(given.shuffle), deck, table));
  return isFair ? "fair" : "failed";
}

export async function checkDeal() {
  const line = byId("checked");
  if (!line) return;
  const verdict = await verdictOn(line.dataset);
  line.dataset.verdict = verdict;
  if (verdict !== "missed") line.textContent = line.dataset[verdict];
  if (verdict !== "failed") return;
  line.setAttribute("role", "alert");
  byId("outcome")?.prepend(line);
}
