// Whatever scrolls shows that it does, and crowded melds close up before any goes out of sight.

import { all, byId, one, targetOf } from "../page.js";
import { panelAround } from "../panels.js";

const SLACK = 8; // pixels
const CORNER = 34; // So much of a meld must show for its cards to be read.

function hiddenMelds() {
  const { top, bottom } = byId("melds").getBoundingClientRect();
  const tops = all("#melds [data-meld]").map((meld) => meld.getBoundingClientRect().top);
  return tops.filter((each) => each < top - SLACK || each + CORNER > bottom).length;
}

function countHiddenMelds() {
  const hidden = hiddenMelds();
  one("#more-melds b").textContent = hidden ? `+${hidden}` : "";
}

function fitMelds() {
  const [melds, more] = [byId("melds"), byId("more-melds")];
  if (!more || panelAround(melds)) return;
  const scrolled = melds.scrollTop;
  more.hidden = true;
  const stages = ["data-snug", "data-crowded"];
  for (const stage of stages) melds.removeAttribute(stage);
  for (const stage of stages) {
    melds.toggleAttribute(stage, melds.scrollHeight > melds.clientHeight + SLACK);
  }
  more.hidden = !hiddenMelds();
  melds.scrollTop = scrolled;
}

function markEdges() {
  for (const box of all("[data-scrolls]")) {
    box.toggleAttribute("data-more-above", box.scrollTop > SLACK);
    box.toggleAttribute(
      "data-more-below",
      box.scrollHeight - box.clientHeight - box.scrollTop > SLACK,
    );
  }
  if (byId("more-melds") && !panelAround(byId("melds"))) countHiddenMelds();
  const row = one(".rack #hand");
  if (!row) return;
  const more = row.scrollWidth - row.clientWidth - row.scrollLeft;
  row.parentElement.toggleAttribute("data-more-left", row.scrollLeft > SLACK);
  row.parentElement.toggleAttribute("data-more-right", more > SLACK);
}

/** The piles are what a player must reach, so they are what stays in view. */
export function fitTable() {
  fitMelds();
  for (const box of all("#fan, #felt")) box.scrollTop = box.scrollHeight;
  markEdges();
}

// The arrows are the rack's own pseudo-elements, so a tap on one has the rack as its target.
byId("room").addEventListener("click", (event) => {
  const [target, offsetX] = [targetOf(event), event.offsetX];
  if (!target.matches(".rack")) return;
  byId("hand").scrollBy({
    left: target.clientWidth * (offsetX < target.clientWidth / 2 ? -0.8 : 0.8),
  });
});
byId("room").addEventListener("scroll", markEdges, true);
addEventListener("resize", fitTable);
document.fonts.ready.then(fitTable);
