import { checkDeal } from "./fairness.js";
import { announce, byId, isShortcut, one } from "./page.js";

const STEPS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };
let listScrolledTo = 0;

document.addEventListener("keydown", (event) => {
  if (!(event.key in STEPS) || !isShortcut(event)) return;
  event.preventDefault();
  byId(STEPS[event.key]).click();
});
document.addEventListener("htmx:beforeSwap", () => {
  listScrolledTo = one(".decisions")?.scrollTop ?? 0;
});
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  one(".decisions")?.scrollTo(0, listScrolledTo);
  announce(one(".judged") ?? byId("told"));
  // On a phone the review is below the cards that it speaks of.
  const fromReview = /decision|costliest/.test(detail.requestConfig.elt.id);
  if (fromReview) byId("told").scrollIntoView({ block: "nearest" });
});
checkDeal();
