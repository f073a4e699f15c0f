import assert from "node:assert/strict";
import { test } from "node:test";

import { RequestQueue } from "../../static/js/table/queue.js";

const tap = (id, more = {}) => ({
  id,
  aside: false,
  optimistic: false,
  spent: [],
  cardsVersion: "1",
  ...more,
});
const draw = tap("stock");
const meld = tap("meld", { optimistic: true, spent: ["3C", "4C", "5C"] });
const discard = tap("throw", { spent: ["KS"] });
const sort = tap("sort", { aside: true, optimistic: true });
const atRest = { shown: 5, dragging: false };

function queueAfter(...taps) {
  const queue = new RequestQueue();
  taps.forEach((each) => queue.submit(each));
  return queue;
}

test("the second half of a double tap is ignored", () => {
  assert.equal(queueAfter(draw).submit(draw), "ignore");
});

test("a move is refused while the answer could change what it means", () => {
  assert.equal(queueAfter(draw).submit(discard), "refuse");
  assert.equal(queueAfter(meld, discard).submit(draw), "refuse");
});

test("an aside waits behind any action, and a move behind one whose outcome is on show", () => {
  assert.equal(queueAfter(draw).submit(sort), "wait");
  assert.equal(queueAfter(meld).submit(discard), "wait");
});

test("nothing waits while the network is failing", () => {
  const queue = Object.assign(queueAfter(meld), { failing: true });
  assert.equal(queue.submit(sort), "refuse");
});

test("a refusal makes the waiting moves stale, but not the asides", () => {
  const queue = queueAfter(meld, sort, discard);
  const waited = queue.finish({ refused: true, cardsVersion: "1" });
  assert.deepEqual(waited, [
    { tap: sort, stale: false },
    { tap: discard, stale: true },
  ]);
  assert.equal(queue.submit(draw), "send");
});

test("a move behind an aside is stale if the cards changed meanwhile", () => {
  const after = (cardsVersion) => queueAfter(sort, draw).finish({ refused: false, cardsVersion });
  assert.deepEqual([after("1")[0].stale, after("2")[0].stale], [false, true]);
});

test("a version that is announced during an action is fetched after it, unless it came", () => {
  for (const [shown, fetches] of [
    [5, true],
    [6, false],
  ]) {
    const queue = queueAfter(draw);
    assert.equal(queue.shouldFetch({ ...atRest, version: 6 }), false);
    queue.finish({ refused: false, cardsVersion: "2" });
    assert.equal(queue.shouldFetch({ ...atRest, shown, version: 0 }), fetches);
  }
});

test("an older table never replaces a newer one", () => {
  for (const answersAction of [true, false]) {
    assert.equal(queueAfter().receive({ ...atRest, version: 4, answersAction }), "drop");
  }
});

test("during a drag an action's answer is held, and a pushed table is fetched afterwards", () => {
  const dragging = { ...atRest, dragging: true, version: 6 };
  assert.equal(queueAfter(sort).receive({ ...dragging, answersAction: true }), "hold");
  const queue = queueAfter();
  assert.equal(queue.receive({ ...dragging, answersAction: false }), "drop");
  assert.equal(queue.shouldFetch({ ...atRest, version: 0 }), true);
});
