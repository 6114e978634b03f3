// A save or a notebook may be dropped anywhere on the site. The library takes it in.

const CAMPAIGN = /\.(campaign|ipynb)$/i;

/**
 * @param {HTMLElement} main
 * @param {() => void} showLibrary
 */
export function takeDroppedFiles(main, showLibrary) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  // Left alone, the browser would leave the site to show a dropped file.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => hasFiles(event) && event.preventDefault());
  }

  /** @param {DragEvent} event */
  function drop(event) {
    const files = [...(event.dataTransfer?.files ?? [])].filter(({ name }) => CAMPAIGN.test(name));
    if (!files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const hand = () => {
      const library = main.querySelector("[data-library]");
      if (!library) return;
      watching.disconnect();
      library.dispatchEvent(new CustomEvent("utopia-files", { detail: files, bubbles: true }));
    };
    const watching = new MutationObserver(hand);
    watching.observe(main, { childList: true });
    showLibrary();
    hand();
  }
  addEventListener("drop", drop, { capture: true });
}
