// Checks a revealed deck and salt against the fingerprint that this browser kept from the deal.
// The one on the page proves nothing by then, as the server works it out from the same deck.

import { byId, keep, recall } from "./page.js";

const DEALS_KEPT = 500;
const promised = new Map(recall("fingerprints"));

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Keeps the fingerprint of a hand in play. Says whether this is the browser's first sight of it. */
export function noteDeal() {
  const shown = byId("fingerprint");
  if (!shown || !("promise" in shown.dataset)) return false;
  const kept = recall("fingerprints") ?? []; // another tab may have added to it
  for (const [deal, fingerprint] of kept) promised.set(deal, fingerprint);
  if (promised.has(shown.dataset.deal)) return false;
  promised.set(shown.dataset.deal, shown.textContent);
  keep("fingerprints", [...kept, [shown.dataset.deal, shown.textContent]].slice(-DEALS_KEPT));
  return true;
}

export async function checkDeal() {
  const verdict = byId("checked");
  if (!verdict) return;
  const says = verdict.dataset;
  const kept = promised.get(byId("fingerprint").dataset.deal);
  if (!kept || !isSecureContext) {
    verdict.textContent = kept ? says.insecure : says.unseen;
    return;
  }
  const fair = kept === (await sha256(`${byId("deck").textContent}:${byId("salt").textContent}`));
  verdict.classList.toggle("failed", !fair);
  verdict.textContent = fair ? says.fair : `${says.failed} ${kept}`;
}
