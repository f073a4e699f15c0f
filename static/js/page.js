// Small things that the other modules share.

export const one = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];
export const byId = (id) => document.getElementById(id);

/** Shows a sentence across the top of the page. With no sentence, takes it away. */
export function trouble(sentence = "") {
  if (byId("trouble").textContent !== sentence) byId("trouble").textContent = sentence;
}

/** Screen readers ignore a live region that a swap has just replaced, so this one stays put. */
export function announce(element) {
  const words = element?.textContent.replace(/\s+/g, " ").trim() ?? "";
  if (byId("announcer").textContent !== words) byId("announcer").textContent = words;
}

/** Why a request failed, in the server's own words if it gave any. */
export function causeOf(xhr) {
  const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return (plain && xhr.responseText.trim()) || "The site can't be reached.";
}

export function isShortcut(event) {
  return !(event.ctrlKey || event.metaKey || event.altKey);
}
