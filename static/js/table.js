// The table. The server knows the rules; this keeps the player's place across each swap.

import { checkDeal, noteDeal } from "./fairness.js";
import { announce, byId, one } from "./page.js";
import { actOut, dealOut, whereCardsAre } from "./table/acting.js";
import { callPlayer, keepAwake } from "./table/attention.js";
import { isDragging } from "./table/dragging.js";
import { showAtOnce } from "./table/optimistic.js";
import "./table/keys.js";
import { showLive } from "./table/live.js";
import { restoreUnsavedOrder } from "./table/ordering.js";
import { notePlace, restorePlace, showWhatMatters } from "./table/place.js";
import { onSwap } from "./table/requests.js";
import { showSelection } from "./table/selection.js";
import { sound } from "./table/sounds.js";
import { awaitBot } from "./table/thinking.js";

const SHIELD_MS = 600;
const scene = () => `${byId("table").dataset.hand} ${Boolean(byId("outcome"))}`;
let shieldTimer;

function arrive() {
  byId("seal").hidden = !byId("fair");
  byId("menu-resign")?.toggleAttribute("hidden", !byId("resign"));
  if (!byId("moves")) byId("leave-cost")?.remove();
  showSelection();
  showLive();
  awaitBot();
  callPlayer();
  keepAwake();
  checkDeal();
}

/** A finger may already be on its way to where a button of the last scene was. */
function enterScene() {
  byId("room").classList.add("shielded");
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => byId("room").classList.remove("shielded"), SHIELD_MS);
  if (!byId("outcome")) return;
  byId("outcome").classList.toggle("fresh", byId("room").dataset.speed !== "off");
  sound(one("#outcome[data-won]") ? (byId("moment") ? "triumph" : "won") : "ended");
}

onSwap({
  mustWait: isDragging,
  sent: showAtOnce,
  before: (spent, refusal) => ({
    place: notePlace(spent, refusal),
    cards: whereCardsAre(),
    was: scene(),
  }),
  after({ place, cards, was }) {
    const changed = was !== scene();
    restoreUnsavedOrder();
    restorePlace(place, changed);
    arrive();
    noteDeal();
    showWhatMatters(cards.held);
    if (changed) enterScene();
    if (changed) dealOut();
    else actOut(cards);
    announce(one("#status"));
  },
});

arrive();
showWhatMatters(new Map());
if (noteDeal() && !one("#hand [data-marks~=drawn]")) dealOut();
