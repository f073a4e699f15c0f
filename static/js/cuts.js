// The browser's part of every shuffle. It cuts at random, unless the player has typed a cut, and
// keeps each cut with the promise that it answered, for `fairness.js` to check.

import { all, byId, keep, recall, targetOf } from "./page.js";

const CUTS_KEPT = 500;
const START_MS = 60_000; // A new table's page comes within this of the press that asked for it.
const STARTING = "starting-cut";
const sentUnasked = new Set();
let hasLeftByForm = false;

/** @typedef {{ promise: string, cut: string, deal?: string }} KeptCut */

/** @returns {KeptCut[]} */
export const keptCuts = () => recall("cuts") ?? [];

/** @param {KeptCut} made */
function remember(made) {
  const others = keptCuts().filter(
    ({ promise, deal }) => promise !== made.promise && !(deal && deal === made.deal),
  );
  keep("cuts", [...others, made].slice(-CUTS_KEPT));
}

function forget(promise) {
  keep(
    "cuts",
    keptCuts().filter((each) => each.promise !== promise),
  );
}

const randomCut = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** One promise always gets the same cut, or the server would have two decks to choose from. */
function fillIn(form) {
  const { promise, deal } = form.dataset;
  const field = form.elements.cut;
  const earlier = keptCuts().find((each) => each.promise === promise)?.cut;
  field.value = field.value.trim() || earlier || ("isCut" in form.dataset ? "" : randomCut());
  if (!field.value) return;
  const opensTable = !deal && !("paired" in form.dataset);
  remember({ promise, cut: field.value, deal });
  if (opensTable) keep(STARTING, { promise, at: Date.now() }, "sessionStorage");
}

async function cutUnasked(form) {
  const { promise } = form.dataset;
  if ("isCut" in form.dataset || sentUnasked.has(promise)) return;
  sentUnasked.add(promise);
  const typed = form.elements.cut.value;
  fillIn(form);
  const body = new URLSearchParams([...new FormData(form)].map(([name, v]) => [name, String(v)]));
  form.elements.cut.value = typed;
  try {
    const headers = { "Cut-Unasked": "true" };
    const answer = await fetch(form.action, { method: "POST", body, headers });
    if (answer.headers.get("Cut-Taken") === "false") forget(promise);
  } catch {
    sentUnasked.delete(promise); // The next swap tries again.
  }
}

/** A cut made on the way here belongs to this table's first deal, whatever the server may say. */
function claimStartingCut() {
  const [started, slug] = [recall(STARTING, "sessionStorage"), byId("table")?.dataset.slug];
  keep(STARTING, null, "sessionStorage");
  if (!started || !slug || Date.now() - started.at > START_MS) return;
  const made = keptCuts().find(({ promise }) => promise === started.promise);
  const deal = `${slug} 1`;
  if (made && !keptCuts().some((each) => each.deal === deal)) remember({ ...made, deal });
}

document.addEventListener(
  "submit",
  (event) => {
    const form = targetOf(event);
    if (!form.matches("[data-promise]") || !form.querySelector("[name=cut]")) return;
    fillIn(form);
    hasLeftByForm = !form.matches("[hx-post]");
  },
  true,
);

// A page that the Back button brings out of memory holds a promise that has been used.
addEventListener("pageshow", (event) => event.persisted && hasLeftByForm && location.reload());

const cutWhereWanted = () => all("form[data-cuts-unasked]").forEach(cutUnasked);
document.addEventListener("htmx:afterSwap", cutWhereWanted);
claimStartingCut();
cutWhereWanted();
