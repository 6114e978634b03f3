// Parses a screen's HTML, reusing the pieces that the last one had too. See pieces.py.

const PIECE_EDGE = "<!--piece-->";

/** @param {string} html */
function fragment(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** @param {string} html */
export const unmarked = (html) => html.replaceAll(PIECE_EDGE, "");

export class Pieces {
  /** @type {Map<string, Node[]>} */
  known = new Map();

  /**
   * Its answer shares nodes with the next, so the page must take copies of them.
   * @param {string} html
   */
  parse(html) {
    const texts = html.split(PIECE_EDGE);
    const whole = fragment(
      texts.map((text, n) => (n % 2 ? "<template></template>" : text)).join(""),
    );
    const earlier = this.known;
    this.known = new Map();
    for (const [n, slot] of whole.querySelectorAll("template").entries()) {
      const text = texts[2 * n + 1];
      const nodes = earlier.get(text) ?? [...fragment(text).childNodes];
      earlier.delete(text);
      this.known.set(text, nodes);
      slot.replaceWith(...nodes);
    }
    return whole;
  }
}
