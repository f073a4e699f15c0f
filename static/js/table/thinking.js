// While a bot thinks outside the request, the table asks for its move, ever less often.

import { byId } from "../page.js";
import { refresh } from "./requests.js";

const FIRST_MS = 250;
const SLOWEST_MS = 3000;
let timer;

export function awaitBot(pause = FIRST_MS) {
  clearTimeout(timer);
  if (!("thinking" in byId("table").dataset)) return;
  timer = setTimeout(() => {
    refresh();
    awaitBot(Math.min(1.5 * pause, SLOWEST_MS));
  }, pause);
}
