// Small things that the other modules share.

/** @type {(selector: string) => PageElement} */
export const one = (selector) => document.querySelector(selector);
/** @type {(selector: string) => PageElement[]} */
export const all = (selector) => Array.from(document.querySelectorAll(selector));
/** @type {(id: string) => PageElement} */
export const byId = (id) => /** @type {PageElement} */ (document.getElementById(id));
/** @type {(event: Event) => PageElement} */
export const targetOf = (event) => /** @type {PageElement} */ (event.target);

const MILD_MS = 2000;
let mildTimer;

/** Shows a sentence across the top of the page. With no sentence, takes it away. */
export function trouble(sentence = "") {
  const banner = byId("trouble");
  clearTimeout(mildTimer);
  banner.removeAttribute("data-mild");
  if (banner.textContent !== sentence) banner.textContent = sentence;
}

/** The same, for something that needs saying only for a moment. */
export function mention(sentence, duration = MILD_MS) {
  trouble(sentence);
  byId("trouble").toggleAttribute("data-mild", true);
  mildTimer = setTimeout(trouble, duration);
}

/** The site answers again. */
export function troubleOver() {
  if (!byId("trouble").hasAttribute("data-mild")) trouble();
}

/** Screen readers ignore a live region that a swap has just replaced, so this one stays put. */
export function announce(element) {
  const words = element?.textContent.replace(/\s+/g, " ").trim() ?? "";
  if (byId("announcer").textContent !== words) byId("announcer").textContent = words;
}

/** Why a request failed, in the server's own words if it gave any. */
export function causeOf(xhr) {
  const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return (plain && xhr.responseText.trim()) || document.body.dataset.unreachable;
}

export function isShortcut(event) {
  const typing = targetOf(event).matches("input:not([type=checkbox]), textarea, select");
  return !(event.ctrlKey || event.metaKey || event.altKey || typing);
}

/** What this browser keeps under a name. One that forbids storage keeps nothing. */
export function recall(name, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(name));
  } catch {
    return null;
  }
}

export function keep(name, value, storage = "localStorage") {
  try {
    window[storage].setItem(name, JSON.stringify(value));
  } catch {
    // Storage is forbidden or full.
  }
}
