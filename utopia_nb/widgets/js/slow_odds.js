// While odds are unfinished, ask the kernel for one slice of work after another. See slow_odds.py.

import { features } from "./view.js";

/** After a repaint, which a click may soon follow. */
const FIRST_WAIT_MS = 50;

features.push((view) => {
  let timer = 0;
  /** @param {number} wait */
  const askIn = (wait) => {
    clearTimeout(timer);
    if (view.all("[data-slow-odds]").length) timer = setTimeout(ask, wait);
  };
  const ask = () => {
    if (view.intents.queue.length) return askIn(FIRST_WAIT_MS);
    view.post(
      () => ({ do: "advance_odds" }),
      () => askIn(0),
    );
  };
  view.when.painted.push(() => askIn(FIRST_WAIT_MS));
  view.when.closed.push(() => clearTimeout(timer));
});
