// Pasting, dropping and choosing pictures. An element with `data-picture-on` takes them for what it
// names, and the story takes them after the block or the writing box that they land on.

import { MAP_SIDE, PICTURE_SIDE, shrunk } from "./shrinking.js";
import { features } from "./view.js";

/** @typedef {{on?: string, after?: string, passage?: string, replaces?: string}} Destination */

const TAKES_PICTURES = "[data-picture-on], [data-block], .un-composer, .un-story, .un-closed";
/** What takes a picture that lands on none of those. */
const TAKES_STRAYS =
  ".un-main > .un-page [data-picture-on], .un-story, .un-closed, [data-picture-on]";

/**
 * @param {HTMLElement} taker
 * @param {Element} target What the picture landed on, inside it.
 * @returns {Destination}
 */
function destinationOf(taker, target) {
  const { pictureOn: on, block } = taker.dataset;
  const box = taker.matches(".un-composer") ? taker.querySelector("[data-entry]") : target;
  const passage = box?.getAttribute("data-entry") ?? undefined;
  return on ? { on, passage } : { after: block ?? passage };
}

features.push((view) => {
  /**
   * @param {File[]} files
   * @param {Destination} where
   */
  async function add(files, where) {
    const replacesMap = where.replaces && view.all("[data-pinning]").length;
    let place = { ...where, passage: where.passage ?? where.after };
    view.root.style.cursor = "progress";
    for (const file of where.replaces ? files.slice(0, 1) : files) {
      const scaled = await shrunk(
        file,
        where.on === "maps" || replacesMap ? MAP_SIDE : PICTURE_SIDE,
      );
      const reply = await view.send({ do: "put_picture", ...place, ...scaled });
      if (reply.failed) break;
      place = { ...place, after: reply.picture };
    }
    view.root.style.cursor = "";
  }

  /**
   * The element that takes a picture which lands here. A form for other files keeps its own.
   * @param {Element | null} target
   */
  function takerOf(target) {
    if (!target || !view.root.contains(target) || target.closest("[data-drop]")) return undefined;
    const taker = /** @type {HTMLElement | null} */ (target.closest(TAKES_PICTURES));
    return taker ?? view.all(TAKES_STRAYS)[0];
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   * @param {Element | null} target
   */
  function receive(event, data, target) {
    const taker = data?.files.length && takerOf(target);
    if (!taker || !target) return;
    event.preventDefault();
    event.stopPropagation();
    add([...data.files], destinationOf(taker, target));
  }

  /** @type {Element | null} What was last clicked, if that could not take the focus itself. */
  let pointed = null;
  view.root.addEventListener("pointerdown", (event) => {
    pointed = /** @type {Element} */ (event.target);
  });

  /** @param {ClipboardEvent} event Outside a text field it may be aimed at the page's body. */
  function paste(event) {
    const focused = document.activeElement;
    const types = event.clipboardData?.types ?? [];
    // A word processor puts a picture of the copied words beside them.
    if (types.includes("text/plain") && types.includes("text/html")) return;
    const inside = focused && view.root.contains(focused) && focused.contains(pointed);
    receive(event, event.clipboardData, inside ? pointed : focused);
  }
  document.addEventListener("paste", paste, true);

  /** @type {HTMLElement | undefined} */
  let outlined;
  /** @param {HTMLElement} [taker] */
  function outline(taker) {
    if (taker === outlined) return;
    outlined?.removeAttribute("data-dropping");
    outlined = taker;
    taker?.setAttribute("data-dropping", "");
  }
  view.on("dragover", "*", (target, event) => {
    outline(event.dataTransfer.types.includes("Files") ? takerOf(target) : undefined);
    if (outlined) event.preventDefault();
  });
  view.on("dragleave", "*", () => outline());
  view.on("drop", "*", (target, event) => {
    outline();
    receive(event, event.dataTransfer, target);
  });

  const accept = "image/png,image/jpeg,image/webp,image/gif,image/bmp";
  const chooser = Object.assign(document.createElement("input"), {
    type: "file",
    accept,
    hidden: true,
  });
  view.on("click", "[data-choose-picture]", (button) => {
    const where = JSON.parse(button.dataset.choosePicture);
    view.root.after(chooser); // A phone may forget one that is not on the page.
    chooser.value = "";
    chooser.multiple = !where.replaces;
    chooser.onchange = () => add([...(chooser.files ?? [])], where);
    chooser.click();
  });

  // A caption is one line, so Enter finishes it.
  view.on("keydown", ".un-picture textarea", (field, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    field.parentElement.querySelector("button").focus();
  });
  view.when.closed.push(() => {
    document.removeEventListener("paste", paste, true);
    chooser.remove();
  });
});
