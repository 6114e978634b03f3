// Living inside a notebook: keeping its shortcuts out, adding cells and opening other notebooks.

import { features } from "./view.js";

const SAVING_PATIENCE_MS = 1000;

features.push((view) => {
  const { root } = view;
  root.tabIndex = -1;
  root.addEventListener("focusin", (event) => {
    /** @type {Element} */ (event.target).setAttribute("data-lm-suppress-shortcuts", "true");
  });
  root.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if ((event.ctrlKey || event.metaKey) && event.key === "s") {
      event.preventDefault();
      for (const flush of view.when.flush) flush();
      globalThis.utopiaLab?.save(root);
    }
  });
});

features.push((view) => {
  const { root } = view;
  const hint = document.createElement("p");
  hint.className = "un-hint";
  hint.role = "status";

  /** @param {(string | Node)[]} words */
  const say = (...words) => {
    hint.replaceChildren(...words);
    root.after(hint);
  };

  /** @param {string} cell */
  function offerToStay(cell) {
    const stay = document.createElement("button");
    stay.textContent = "Carry on here";
    stay.addEventListener("click", () => {
      root.focus({ preventScroll: true });
      hint.remove();
      view.send({ do: "follow" });
    });
    say(stay, ` or, if this page has cells, add one below with this line and run it: ${cell}`);
    stay.focus();
  }

  view.onReply.push((reply) => {
    const lab = globalThis.utopiaLab;
    /** @param {Error} error */
    const cannotOpen = (error) => say(`${reply.open} could not be opened. ${error.message}`);
    if (reply.cell && lab) lab.addCell(root, reply.cell).then(tidy);
    else if (reply.cell) offerToStay(reply.cell);
    if (reply.open && lab) lab.open(root, reply.open, reply.wake, reply.held).catch(cannotOpen);
    else if (reply.open) say(`Open ${reply.open} from the file list, and run all its cells.`);
    else if (reply.wake && lab) lab.wake(root, reply.held);
    else if (reply.wake) say("Run all the cells to carry on.");
  });

  // Only a chapter whose successor has no cell, or has yet to begin, needs its Next button.
  function tidy() {
    for (const button of view.all("[data-cell]")) {
      const present = globalThis.utopiaLab?.hasCell(root, button.dataset.cell ?? "");
      button.hidden = Boolean(present) && !button.hasAttribute("data-due") && !view.isFocus;
    }
  }
  view.when.painted.push(tidy);
  const attached = new ResizeObserver(tidy);
  attached.observe(root);
  view.when.closed.push(() => attached.disconnect());
});

// Into Focus and back. The extension draws it over the notebook, whose cells follow its chapters.
features.push((view) => {
  const [{ root }, lab] = [view, globalThis.utopiaLab];
  if (!lab) return;
  root.classList.add("un-in-lab");
  view.on("click", ".un-to-focus", async (button) => {
    // What is being typed is saved first, so that the other view starts with it.
    const patience = new Promise((resolve) => setTimeout(resolve, SAVING_PATIENCE_MS));
    await Promise.race([view.send({ do: "show", ui: {} }), patience]);
    const number = Number(button.dataset.chapter);
    if (view.isFocus) lab.leaveFocus(number);
    else lab.enterFocus(root, view.intents.model.get("address"), number);
  });
  let { store } = view.screen;
  view.when.painted.push(() => {
    if (view.isPast) return;
    if (view.isFocus && store !== view.screen.store) lab.addMissingWeeks(root);
    store = view.screen.store;
  });
});
