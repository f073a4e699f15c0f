// Lists the text on a page that is too small, cut off, covered, overprinted or broken mid-word.
// Text that has only scrolled out of its box is none of these.

const SMALLEST = 12;
const SHORTEST_NAME = 3.4; // ems. A longer name may end in an ellipsis.
const LONGEST_WORD = 15; // letters. A longer one may break.
const faults = new Set();
const lines = [];
const isScroller = (overflow) => overflow === "auto" || overflow === "scroll";

function rectsOf(node, start = 0, end = node.length) {
  const range = document.createRange();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter((rect) => rect.width > 1);
}

function isShown(element) {
  if (element.closest("option, title, textarea, details:not([open]) > :not(summary)")) return false;
  for (let each = element; each; each = each.parentElement) {
    const style = getComputedStyle(each);
    const isUnseen = style.clipPath === "inset(50%)" || style.fontSize === "0px";
    if (isUnseen || style.visibility === "hidden" || style.opacity === "0") return false;
  }
  return true;
}

/** A line's ink, without the leading that its box shares with the lines above and below. */
function inkOf({ left, right, top, bottom, height }) {
  return {
    left: left + 1,
    right: right - 1,
    top: top + height * 0.3,
    bottom: bottom - height * 0.25,
  };
}

function mayBeCut(box, style) {
  const isName = style.textOverflow === "ellipsis" && box.matches("bdi");
  const hasTheRest = box.matches(".status:has(.turns) .told");
  return hasTheRest || (isName && box.clientWidth >= SHORTEST_NAME * parseFloat(style.fontSize));
}

/** @returns {"whole" | "out of view" | "cut off"} */
function extentOf(ink, element) {
  for (let box = element; box !== document.documentElement; box = box.parentElement) {
    const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
    if (style.display === "contents" || style.display === "inline") continue;
    const beyond = [
      [style.overflowY, ink.top < edges.top || ink.bottom > edges.bottom],
      [style.overflowX, ink.left < edges.left || ink.right > edges.right],
    ].find(([overflow, isBeyond]) => isBeyond && overflow !== "visible");
    if (beyond) return isScroller(beyond[0]) || mayBeCut(box, style) ? "out of view" : "cut off";
    if (box.matches(".panel, .baize, button") && !element.closest(".card, .pile")) {
      const isBeside = ink.left < edges.left || ink.right > edges.right;
      if (isBeside) return "cut off";
    }
    if (style.position === "fixed") break;
  }
  return ink.left < 0 || ink.right > innerWidth ? "cut off" : "whole";
}

function coverOf(ink, element) {
  const y = (ink.top + ink.bottom) / 2;
  const isOpaque = (each) => {
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(each);
    return opacity !== "0" && (backgroundImage !== "none" || !/^rgba.*, 0\)$/.test(backgroundColor));
  };
  const own = element.closest(".card") ?? element;
  for (const x of [ink.left + 1, (ink.left + ink.right) / 2, ink.right - 1]) {
    const stack = document.elementsFromPoint(x, y);
    const place = stack.findIndex((each) => each.contains(element) || own.contains(each));
    const cover = stack.slice(0, Math.max(place, 0)).find(isOpaque);
    if (cover && !element.matches(".card small")) return cover;
  }
}

function read(node) {
  const element = node.parentElement;
  const report = (fault) => faults.add(`${fault}: ${node.data.trim().slice(0, 40)}`);
  const scale = element.getScreenCTM?.().a ?? 1;
  if (parseFloat(getComputedStyle(element).fontSize) * scale < SMALLEST - 0.05) report("small");
  for (const ink of rectsOf(node).map(inkOf)) {
    const extent = extentOf(ink, element);
    if (extent === "cut off") report(extent);
    if (extent !== "whole") continue;
    const cover = coverOf(ink, element);
    if (cover) report(`under ${cover.id || cover.className}`);
    const meets = (other) =>
      other.left < ink.right &&
      ink.left < other.right &&
      other.top < ink.bottom &&
      ink.top < other.bottom;
    const other = lines.find((each) => each.node !== node && meets(each));
    if (other) report(`printed over ${other.node.data.trim().slice(0, 20)}`);
    lines.push({ ...ink, node });
  }
  if (element.closest("code, [translate=no]") || node.data.includes("://")) return;
  for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
    const tops = new Set(
      rectsOf(node, index, index + word.length).map(({ top }) => Math.round(top / 8)),
    );
    if (
      word.length <= LONGEST_WORD &&
      tops.size > 1 &&
      getComputedStyle(element).hyphens !== "auto"
    )
      report(`broken at ${word}`);
  }
}

const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (walker.nextNode()) {
  const node = walker.currentNode;
  if (node.data.trim() && rectsOf(node).length && isShown(node.parentElement)) read(node);
}
if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
for (const pile of document.querySelectorAll("#stock, #discard")) {
  const { x, y } = pile.firstElementChild.getBoundingClientRect();
  if (!pile.contains(document.elementFromPoint(x + 12, y + 12))) faults.add(`${pile.id} is hidden`);
}
return [...faults];
