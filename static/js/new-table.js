// A change of game can hide a choice that was ticked. The first one on show takes its place.

import { all, byId } from "./page.js";

byId("new-table").addEventListener("change", () => {
  for (const hidden of all("[type=radio]:checked").filter((choice) => !choice.offsetParent)) {
    const shown = all(`[name="${hidden.name}"]`).find((choice) => choice.offsetParent);
    if (shown) shown.checked = true;
  }
});
