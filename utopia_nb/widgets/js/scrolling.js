// What a click has just opened, and what the coach points at, is scrolled into view once.

import { features } from "./view.js";

/** @type {ScrollIntoViewOptions} */
export const NEAREST = { block: "nearest" };

features.push((view) => {
  const revealed = new WeakSet();
  /** @type {HTMLElement | undefined} */
  let pointed;
  const reveal = () => {
    // A view that the player is not using must not pull the page towards itself.
    const inUse = view.root.contains(document.activeElement);
    const points = view.all("[data-points]")[0]?.dataset.points ?? "";
    const opened = view.all("[data-reveal]").filter((element) => !revealed.has(element));
    const [target] = view.all(`.un-side:not(:has(.un-why)) [data-key="${points}"]`);
    const next = opened[0] ?? (target === pointed ? undefined : target);
    for (const element of opened) revealed.add(element);
    pointed = target;
    if (inUse) next?.scrollIntoView(NEAREST);
  };
  view.when.painted.push(() => requestAnimationFrame(reveal));
});

// A writing box that a click has opened takes the caret, and Next week the focus. Both come into view.
features.push((view) => {
  const seen = new WeakSet();
  view.when.painted.push(() => {
    const wanted = view.all(".un-editing, .un-closed .un-compose, [data-due]");
    const [target] = wanted.filter((element) => !seen.has(element));
    for (const element of wanted) seen.add(element);
    const focused = document.activeElement;
    if (!target || !view.root.contains(focused)) return;
    if (focused !== target && focused?.matches("textarea, input")) return;
    target.focus({ preventScroll: true });
    if (target instanceof HTMLTextAreaElement && focused !== target) {
      target.selectionStart = target.value.length;
    }
    const whole = target.closest(".un-composer") ?? target;
    requestAnimationFrame(() => whole.scrollIntoView(NEAREST));
  });
});

// A story that is at its foot stays there while the box under it grows, or a keyboard comes up.
features.push((view) => {
  /** @type {HTMLElement | undefined} */
  let story;
  let atFoot = true;
  let size = "";
  const sizeNow = () => `${story?.clientWidth} ${story?.clientHeight}`;
  const resized = new ResizeObserver(() => {
    size = sizeNow();
    if (atFoot) story?.scrollTo(0, story.scrollHeight);
  });
  // A change of size scrolls it too, and that is not the player's doing.
  const notePlace = () => {
    if (!story?.clientHeight || size !== sizeNow()) return;
    atFoot = story.scrollHeight - story.scrollTop - story.clientHeight < 8;
  };
  view.when.painted.push(() => {
    const [now] = view.all(".un-story > [data-follow]");
    if (now === story) return;
    [story, atFoot] = [now, true];
    resized.disconnect();
    story?.addEventListener("scroll", notePlace, { passive: true });
    if (story) resized.observe(story);
  });
  view.when.closed.push(() => resized.disconnect());
});

// A panel that comes to the front, such as a fight, starts at its top.
features.push((view) => {
  /** @type {HTMLElement | undefined} */
  let front;
  view.when.painted.push(() => {
    const [panel] = view.all(".un-side > .un-panel");
    if (front && panel !== front) panel?.parentElement?.scrollTo(0, 0);
    front = panel;
  });
});

// A roll made at the foot of a long form shows its dice, which land at the top.
features.push((view) => {
  let rolled = false;
  view.on("submit", ".un-side form:has(.un-stakes)", () => {
    rolled = true;
  });
  view.onReply.push(() =>
    requestAnimationFrame(() => {
      if (!rolled || "sending" in view.root.dataset) return;
      rolled = false;
      view.all(".un-side .un-last-roll")[0]?.scrollIntoView(NEAREST);
    }),
  );
});
