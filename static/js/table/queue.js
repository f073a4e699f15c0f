// When to send, wait, fetch and show. It touches neither the page nor the network.
//
// One action is on its way at a time. A tap made meanwhile waits its turn if the answer cannot
// change what it means: the tap or the action is an aside, such as a sort, or the action's outcome
// is already on show, as a meld's is. Any other tap is refused.

/**
 * @typedef {object} Tap
 * @property {string} id The button's.
 * @property {boolean} aside It moves no card.
 * @property {boolean} optimistic Its outcome is shown before the answer comes.
 * @property {string[]} spent The ids of the cards that it sends.
 * @property {string} cardsVersion The table's, when the tap was made.
 */

/** @type {(tap: Tap, last: Tap) => boolean} */
const isRepeat = (tap, last) => tap.id === last.id && `${tap.spent}` === `${last.spent}`;

export class RequestQueue {
  /** @type {Tap | null} */
  action = null;
  /** @type {Tap[]} */
  waiting = [];
  failing = false;
  fetching = false;
  wanted = 0; // The version to fetch when there is a chance.

  /** Whether the answer on its way may change the cards in ways that the player has not seen. */
  get isMoving() {
    return this.action !== null && !this.action.optimistic;
  }

  /**
   * @param {Tap} tap
   * @returns {"send" | "wait" | "ignore" | "refuse"}
   */
  submit(tap) {
    if (!this.action) {
      this.action = tap;
      return "send";
    }
    const ahead = [this.action, ...this.waiting];
    if (!tap.aside && isRepeat(tap, ahead.at(-1))) return "ignore";
    if (this.failing || !(tap.aside || ahead.every((each) => each.optimistic))) return "refuse";
    this.waiting.push(tap);
    return "wait";
  }

  /**
   * Ends the action, and gives back the taps that waited. A stale one no longer means what it did.
   * @param {{refused: boolean, cardsVersion: string}} answer
   * @returns {{tap: Tap, stale: boolean}[]}
   */
  finish({ refused, cardsVersion }) {
    const surprised = refused || (this.action.aside && this.action.cardsVersion !== cardsVersion);
    this.action = null;
    return this.waiting.splice(0).map((tap) => ({ tap, stale: surprised && !tap.aside }));
  }

  /**
   * Notes that a version is wanted, and says whether to fetch it now.
   * @param {{version: number, shown: number, dragging: boolean}} table
   */
  shouldFetch({ version, shown, dragging }) {
    this.wanted = Math.max(this.wanted, version);
    if (this.wanted <= shown || this.action || this.fetching || dragging) return false;
    this.wanted = 0;
    return true;
  }

  /**
   * What to do with a table that has arrived. An older table never replaces a newer one.
   * @param {{version: number, shown: number, dragging: boolean, answersAction: boolean}} table
   * @returns {"show" | "hold" | "drop"}
   */
  receive({ version, shown, dragging, answersAction }) {
    if (version < shown) return "drop";
    if (answersAction) return dragging ? "hold" : "show";
    if (version > shown && !this.action && !dragging) return "show";
    this.wanted = Math.max(this.wanted, version);
    return "drop";
  }
}
