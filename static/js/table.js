// The table. The server knows the rules; this keeps the player's place across each swap.

import { checkDeal } from "./fairness.js";
import { announce, byId, one } from "./page.js";
import { isDragging } from "./table/dragging.js";
import "./table/keys.js";
import { showLive } from "./table/live.js";
import { actOut, whereCardsAre } from "./table/motion.js";
import { notePlace, restorePlace, showAdvised, showOverflow } from "./table/place.js";
import { onSwap } from "./table/requests.js";

function arrive() {
  showAdvised();
  showOverflow();
  showLive();
  checkDeal(byId("table").dataset.hand);
}

onSwap({
  mustWait: isDragging,
  before: (spent) => ({ place: notePlace(spent), cards: whereCardsAre() }),
  after({ place, cards }) {
    restorePlace(place);
    arrive();
    actOut(cards);
    announce(one("#status"));
  },
});
arrive();
