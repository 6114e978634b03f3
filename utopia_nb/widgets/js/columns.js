// Which columns show: the tray folds away, and a phone has one at a time. The choice is kept on the
// view's root, where the CSS reads it, so it needs no answer from Python.

import { NEAREST } from "./scrolling.js";
import { features } from "./view.js";

/** From this width, the list of chapters stands beside the story. Keep focus.css in step. */
const ROOM_FOR_LIST = "(width >= 1280px)";
/** As shares of the window's height, while the scene lies over the story. */
const [LARGEST_SCENE, SMALLEST_STORY] = [0.24, 0.53];

features.push((view) => {
  const { root } = view;
  const { dataset } = root;
  const wide = matchMedia(ROOM_FOR_LIST);
  Object.assign(dataset, { column: "story", tray: true, menu: false, contents: wide.matches });

  /** @param {Record<string, string | boolean>} changes */
  function show(changes = {}) {
    for (const [name, value] of Object.entries(changes)) {
      if (dataset[name] !== String(value)) dataset[name] = String(value);
    }
    for (const button of view.all("[data-toggle]")) {
      button.ariaExpanded = dataset[button.dataset.toggle ?? ""] ?? null;
    }
    const covered = root.firstElementChild?.matches(".un-with-tab, .un-with-pane");
    for (const button of view.all("[data-column]")) {
      button.ariaCurrent = String(!covered && button.dataset.column === dataset.column);
    }
  }

  /** What was played while the story was out of sight is at its foot. */
  function showStory() {
    const wasHidden = view.all(".un-story")[0]?.offsetHeight === 0;
    show({ column: "story" });
    const [story] = view.all(".un-story > [data-follow]");
    if (wasHidden) story?.scrollTo(0, story.scrollHeight);
  }

  view.on("click", "[data-toggle]", ({ dataset: { toggle } }) => {
    show({ [toggle]: dataset[toggle] !== "true" });
    if (toggle === "contents") view.all(".un-chapter[aria-current]")[0]?.scrollIntoView(NEAREST);
    if (toggle === "tray" && dataset.tray === "false") view.all(".un-compose")[0]?.focus();
  });
  view.on("click", "button[data-column]", ({ dataset: { column } }) => {
    if (column === "story") showStory();
    else show({ column });
  });
  view.on("click", ".un-bar > .un-tabs > button, .un-lookups > button", () =>
    show({ menu: false }),
  );
  view.on("click", ".un-chapter, .un-to-now, .un-main", () => {
    if (!wide.matches) show({ contents: false });
  });
  const fitList = () => show({ contents: wide.matches });
  wide.addEventListener("change", fitList);
  view.when.closed.push(() => wide.removeEventListener("change", fitList));
  view.on("click", ".un-idea > button", showStory);
  // A button anywhere that sets the tray up, or opens a tab, also brings that into sight.
  view.on("click", "[data-do]", (button) => {
    const { ui = {} } = JSON.parse(button.dataset.do);
    const forTray = ui.side || ui["tray.action"];
    if (forTray) show({ column: "dice", tray: true });
    const [wanted] = view.all(forTray ? ".un-with-pane .un-side" : ".un-with-pane .un-main");
    const isCovered = (forTray || "tab" in ui) && !("pane.at" in ui) && wanted?.offsetWidth === 0;
    if (isCovered) view.send({ do: "show", ui: { "pane.at": "" } });
  });

  let [stage, asked, scene] = ["", "", false];
  view.when.painted.push(() => {
    const opening = root.firstElementChild?.matches(".un-stage-opening");
    const now = `${view.screen.store} ${opening} ${view.all(".un-status").length}`;
    const asking = view.all(".un-side .un-prompt")[0]?.dataset.key ?? "";
    const inScene = view.all("[data-column=scene] > b").length > 0;
    if (now !== stage) show({ column: opening ? "dice" : "story" });
    if (asking && asking !== asked) show({ column: "dice", tray: true });
    // The last card or complication has been answered, and the story says how.
    if (scene && !inScene && dataset.column === "scene") showStory();
    [stage, asked, scene] = [now, asking, inScene];
    show();
  });
});

// The scene lies over the story while it is small, and otherwise moves to a column of its own.
features.push((view) => {
  const { dataset } = view.root;
  let measured = "";
  function place() {
    const [[scene], [story]] = [view.all(".un-scene"), view.all(".un-story")];
    const room = story?.parentElement;
    if (!scene?.offsetWidth || !room) return;
    // Measuring lays the story out again, so it is done only when the answer could differ.
    const now = `${room.offsetWidth} ${room.offsetHeight} ${scene.textContent}`;
    if (now === measured) return;
    measured = now;
    dataset.scene = "over-story";
    const isSmall = scene.scrollHeight <= innerHeight * LARGEST_SCENE;
    if (!isSmall || story.offsetHeight < innerHeight * SMALLEST_STORY) dataset.scene = "column";
  }
  const resized = new ResizeObserver(() => requestAnimationFrame(place));
  resized.observe(view.root);
  view.root.addEventListener("click", () => requestAnimationFrame(place));
  view.when.painted.push(() => requestAnimationFrame(place));
  view.when.closed.push(() => resized.disconnect());
});
