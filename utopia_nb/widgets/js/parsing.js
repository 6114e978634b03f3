// Turns a frame's HTML into nodes, parsing again only those of the story's blocks that changed.

/** blocks.py puts this on both sides of each block. */
const PIECE = "<!--piece-->";

export class Parser {
  /** @type {Map<string, Element | null>} The last frame's pieces, by their HTML. */
  #known = new Map();

  /**
   * The result is only good until the next call, which may take nodes from it.
   * @param {string} html
   */
  parse(html) {
    const parts = html.trim().split(PIECE);
    const pieces = parts.filter((_, index) => index % 2);
    const outline = fragmentOf(parts.filter((_, index) => !(index % 2)).join("<wbr data-piece>"));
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
