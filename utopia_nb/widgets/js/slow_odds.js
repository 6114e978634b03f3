// While odds are being worked out in the background, ask after them, less and less often.

import { features } from "./view.js";

const FIRST_ASKING_MS = 100;
const LONGEST_ASKING_MS = 600;

features.push((view) => {
  let timer = 0;
  let wait = FIRST_ASKING_MS;
  let asked = false;
  const ask = () => {
    asked = true;
    view.post(
      () => ({ do: "advance_odds" }),
      () => {},
    );
  };
  view.when.painted.push(() => {
    clearTimeout(timer);
    wait = asked ? Math.min(wait * 1.4, LONGEST_ASKING_MS) : FIRST_ASKING_MS;
    asked = false;
    if (view.all("[data-slow-odds]").length) timer = setTimeout(ask, wait);
  });
  view.when.closed.push(() => clearTimeout(timer));
});
