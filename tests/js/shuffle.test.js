import assert from "node:assert/strict";
import { test } from "node:test";

import { deckOf, isHonest, sha256 } from "../../static/js/shuffle.js";

const shuffle = { secret: "s", cuts: ["mine"] };
const own = { promise: await sha256("s"), cut: "mine" };
const alone = { mostCuts: 1, isPaired: false };
const check = async (given, table = alone, deck) =>
  isHonest(own, given, deck ?? (await deckOf(given, 52)), table);

test("a pack is whole decks and then jokers", async () => {
  const deck = await deckOf(shuffle, 106);
  assert.equal(deck.filter((card) => card === "JK").length, 2);
  assert.equal(new Set(deck).size, 53);
});

test("the promised secret and the player's own cut pass", async () => {
  assert.ok(await check(shuffle));
});

test("another secret, a lost cut, an added cut and another deck all fail", async () => {
  assert.ok(!(await check({ secret: "t", cuts: ["mine"] })));
  assert.ok(!(await check({ secret: "s", cuts: [] })));
  assert.ok(!(await check({ secret: "s", cuts: ["mine", "the server's"] })));
  assert.ok(!(await check(shuffle, alone, (await deckOf(shuffle, 52)).reverse())));
});

test("only a paired player's secret may be among the cuts", async () => {
  const paired = { secret: "theirs", cuts: ["their cut", "mine", "s"] };
  assert.ok(await check(paired, { mostCuts: 3, isPaired: true }));
  assert.ok(!(await check(paired, { mostCuts: 3, isPaired: false })));
});
