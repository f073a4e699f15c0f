// A call to another table shows in the tab's title too, and is felt on a phone.

import { one } from "./page.js";

let before = null;

document.addEventListener("htmx:afterSettle", () => {
  const words = one(".call [role=alert]")?.textContent.trim();
  if (words && before === null) {
    before = document.title;
    navigator.vibrate?.(200);
    document.dispatchEvent(new Event("called"));
  }
  if (before === null) return;
  document.title = words ?? before;
  if (!words) before = null;
});
