// Turns a frame's HTML into nodes, parsing again only those of the story's blocks that changed.

/** blocks.py puts this on both sides of each block. */
const PIECE = "<!--piece-->";

/**
 * A frame's HTML, cut so that every second part is a piece.
 * @param {import("./view.js").Frame} frame
 * @param {string[]} before The parts of the frame before, for which a number may stand.
 */
export function partsOf({ html = "", parts }, before) {
  return (
    parts?.map((part) => (typeof part === "number" ? before[part] : part)) ?? html.split(PIECE)
  );
}

export class Parser {
  /** @type {Map<string, Element | null>} The last frame's pieces, by their HTML. */
  #known = new Map();

  /**
   * The result is only good until the next call, which may take nodes from it.
   * @param {string[]} parts
   */
  parse(parts) {
    const pieces = parts.filter((_, index) => index % 2);
    const around = parts.filter((_, index) => !(index % 2));
    const outline = fragmentOf(around.join("<wbr data-piece>").trim());
    const known = new Map();
    for (const [index, place] of outline.querySelectorAll("[data-piece]").entries()) {
      const piece = pieces[index];
      const earlier = known.has(piece) ? null : this.#known.get(piece);
      const element = earlier ?? fragmentOf(piece).firstElementChild;
      known.set(piece, element);
      place.replaceWith(element ?? "");
    }
    this.#known = known;
    return outline;
  }
}

/** @param {string} html */
function fragmentOf(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}
