// A change of game brings its usual target. It can also hide a choice that was ticked, and then the
// first one on show takes its place.

import { all, one, targetOf } from "./page.js";

const isOffered = (choice) => getComputedStyle(choice.parentElement).display !== "none";

one("form:has(.game)").addEventListener("change", (event) => {
  const target = targetOf(event);
  const game = all("[name=rules]").indexOf(target) + 1;
  for (const usual of all(`[data-usual-in~="${game}"] input`)) usual.checked = true;
  for (const hidden of all("[type=radio]:checked").filter((choice) => !isOffered(choice))) {
    const shown = all(`[name="${hidden.name}"]`).find(isOffered);
    if (shown) shown.checked = true;
  }
});
