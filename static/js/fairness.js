// Checks a revealed deck and salt against the fingerprint shown at the deal.

import { byId } from "./page.js";

// Kept from the deal, so that a server could not change the fingerprint along with the deck.
const promised = new Map();

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function checkDeal(hand) {
  if (!byId("fingerprint")) return;
  if (!promised.has(hand)) promised.set(hand, byId("fingerprint").textContent);
  const verdict = byId("checked");
  if (!verdict) return;
  if (!isSecureContext) {
    verdict.textContent = "A browser can check the deal's fingerprint only over HTTPS.";
    return;
  }
  const found = await sha256(`${byId("deck").textContent}:${byId("salt").textContent}`);
  const fair = found === promised.get(hand);
  verdict.classList.toggle("failed", !fair);
  verdict.textContent = fair
    ? "Checked by your browser: the cards were fixed before the first move."
    : "This deck does NOT match the fingerprint shown at the deal.";
}
