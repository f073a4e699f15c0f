// The shuffle, worked out again from its secret and its cuts. It touches no page.

const DECK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

export async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @typedef {{ secret: string, cuts: string[] }} Shuffle */

/**
 * @param {Shuffle} shuffle
 * @param {number} size The cards in the pack: whole decks, and then a few jokers.
 */
export async function deckOf({ secret, cuts }, size) {
  const naturals = size - (size % DECK.length);
  const pack = Array.from({ length: size }, (_, n) =>
    n < naturals ? DECK[n % DECK.length] : "JK",
  );
  const keyed = await Promise.all(
    pack.map(async (card, n) => ({ card, key: await sha256(`${secret}:${cuts.join(",")}:${n}`) })),
  );
  return keyed.sort((one, other) => (one.key < other.key ? -1 : 1)).map(({ card }) => card);
}

/**
 * @param {{ promise: string, cut: string }} own What this browser saw and sent.
 * @param {Shuffle} shuffle
 * @param {string[]} deck
 * @param {{ mostCuts: number, isPaired: boolean }} table
 */
export async function isHonest(own, shuffle, deck, { mostCuts, isPaired }) {
  // Of two players who were paired, one had been promised a secret that is among the cuts.
  const secrets = [shuffle.secret, ...(isPaired ? shuffle.cuts : [])];
  const isPromised = (await Promise.all(secrets.map(sha256))).includes(own.promise);
  // With one cut more than there are people, the server could have chosen that one.
  const isCut = shuffle.cuts.includes(own.cut) && shuffle.cuts.length <= mostCuts;
  return isPromised && isCut && String(await deckOf(shuffle, deck.length)) === String(deck);
}
