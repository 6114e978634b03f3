// Draws each [data-graph] with the vis-network build inside pyvis, fetched from the kernel once a
// page. data-graph holds nodes, edges and any vis options; data-pick names the `ui` key that a click
// on a node sets; data-selected is that node; data-keeps names the intent that saves a drag.
// A node with a `portrait` shows that image.
// A graph that names a `base` holds only what differs from it. See network_data.py.

import { imageAddress, knownImage } from "./images.js";
import { features } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {{id: string, title?: string, portrait?: string}} Item */
/** @typedef {{id: string, nodes: Item[], edges: Item[]}} Base */

const MANY_NODES = 150;
const LEGIBLE_SCALE = 0.8;
/** vis draws a label lower than it allows for when it fits the graph. */
const LABEL_ROOM = { scale: 0.94, lift: 4 };
const PORTRAIT_NODE = { shape: "circularImage", size: 24, borderWidth: 4, borderWidthSelected: 8 };
const NO_BASE = { id: "", nodes: [], edges: [] };

/** @type {WeakMap<View, Base>} */
const bases = new WeakMap();

/**
 * @param {View} view
 * @returns {Promise<any>}
 */
async function networkLibrary(view) {
  const page = /** @type {any} */ (globalThis);
  if (!page.utopiaVis) {
    const reply = await view.send({ do: "network_library" });
    const exports = {};
    new Function("exports", "module", reply.script)(exports, {});
    page.utopiaVis = exports;
  }
  return page.utopiaVis;
}

/** A vis data set that is told only of what has changed. */
class Layer {
  /** @param {any} vis */
  constructor(vis) {
    this.data = new vis.DataSet();
    /** @type {Map<string, {item: Item, look: string, tip: HTMLElement}>} */
    this.shown = new Map();
  }

  /**
   * Of items with one id, the last counts.
   * @param {Item[]} items
   * @param {string[]} gone
   * @returns {boolean} Whether anything has to be drawn again.
   */
  show(items, gone) {
    const wanted = new Map(items.map((item, index) => [item.id ?? `#${index}`, item]));
    for (const id of gone) wanted.delete(id);
    const removed = [...this.shown.keys()].filter((id) => !wanted.has(id));
    for (const id of removed) this.shown.delete(id);
    const added = [];
    for (const [id, item] of wanted) {
      const was = this.shown.get(id);
      if (was?.item === item) continue;
      // A tooltip is an element of ours, so that changing its words draws nothing.
      const { title, ...drawn } = item;
      const now = {
        item,
        look: JSON.stringify(drawn),
        tip: was?.tip ?? document.createElement("span"),
      };
      now.tip.textContent = title ?? "";
      this.shown.set(id, now);
      if (was?.look === now.look) continue;
      // An update would keep the fields that an item no longer has.
      if (was) removed.push(id);
      added.push({ ...drawn, id, ...(title && { title: now.tip }) });
    }
    if (removed.length) this.data.remove(removed);
    if (added.length) this.data.add(added);
    return removed.length + added.length > 0;
  }
}

class Drawing {
  /**
   * @param {any} vis
   * @param {View} view
   * @param {HTMLElement} element
   */
  constructor(vis, view, element) {
    this.element = element;
    this.view = view;
    this.graph = "";
    this.options = "";
    this.asked = "";
    /** @type {Set<string>} The portraits that have been asked for. */
    this.portraits = new Set();
    /** @type {string | undefined} */
    this.approached = undefined;
    this.nodes = new Layer(vis);
    this.edges = new Layer(vis);
    this.network = new vis.Network(
      element,
      { nodes: this.nodes.data, edges: this.edges.data },
      {
        layout: { randomSeed: 1 },
        interaction: { zoomSpeed: 0.5, selectConnectedEdges: false },
        nodes: { borderWidth: 0, borderWidthSelected: 4 },
        edges: { smooth: false, arrows: { to: { scaleFactor: 0.6 } }, font: { size: 12 } },
        physics: false, // Every node comes with its place, so nothing moves by itself.
      },
    );
    /** Until the player pans or zooms, the view follows the graph. */
    this.following = true;
    this.network.on("zoom", () => {
      this.following = false;
    });
    // vis restores its own camera just after this event.
    this.network.on("resize", () => queueMicrotask(() => this.frame()));
    this.network.on("click", (/** @type {{nodes: string[]}} */ { nodes }) => {
      const { pick } = element.dataset;
      if (pick && nodes.length) view.send({ do: "show", ui: { [pick]: nodes[0] } });
      else this.select();
    });
    this.network.on("doubleClick", () => {
      this.following = true;
      this.frame();
    });
    this.network.on("dragEnd", (/** @type {{nodes: string[]}} */ { nodes }) => {
      const { keeps } = element.dataset;
      this.following = false;
      if (!keeps || !nodes.length) return;
      const { x, y } = this.network.getPosition(nodes[0]);
      view.send({ do: keeps, positions: { [nodes[0]]: [x, y] } });
    });
    Object.assign(element, { network: this.network });
    this.colour();
  }

  update() {
    const graph = this.element.dataset.graph ?? "";
    if (graph !== this.graph && this.draw(JSON.parse(graph))) this.graph = graph;
    this.select();
    this.approach();
  }

  /**
   * @param {any} graph
   * @returns {boolean} False while its base has yet to come.
   */
  draw({ nodes, edges, options, selected, base: id = "", gone = [] }) {
    const base = id ? bases.get(this.view) : NO_BASE;
    if (!base || base.id !== id) {
      this.askFor(id);
      return false;
    }
    this.selected = selected;
    const crowded = base.nodes.length + nodes.length > MANY_NODES;
    const all = { interaction: { hideEdgesOnDrag: crowded, hideEdgesOnZoom: crowded }, ...options };
    const text = JSON.stringify(all);
    if (text !== this.options) this.network.setOptions(all);
    this.options = text;
    const moved = this.nodes.show(this.withPortraits([...base.nodes, ...nodes]), gone);
    this.edges.show([...base.edges, ...edges], gone);
    if (moved) this.frame();
    return true;
  }

  /**
   * A node keeps its shape until its portrait has come. Then the graph is drawn again.
   * @param {Item[]} nodes
   */
  withPortraits(nodes) {
    /** @type {Promise<string>[]} */
    const coming = [];
    const drawn = nodes.map((node) => {
      if (!node.portrait) return node;
      const image = knownImage(this.view, node.portrait, true);
      if (image) return { ...node, ...PORTRAIT_NODE, image };
      if (!this.portraits.has(node.portrait))
        coming.push(imageAddress(this.view, node.portrait, true));
      this.portraits.add(node.portrait);
      return node;
    });
    if (coming.length) {
      Promise.all(coming).then(() => {
        this.graph = "";
        if (this.element.isConnected) this.update();
      });
    }
    return drawn;
  }

  /** @param {string} id */
  askFor(id) {
    if (this.asked === id) return;
    this.asked = id;
    this.view.send({ do: "network_base" }, (reply) => bases.set(this.view, reply.base));
  }

  select() {
    const id = this.element.dataset.selected ?? this.selected;
    const wanted = this.nodes.shown.has(id) ? [id] : [];
    if (String(this.network.getSelectedNodes()) !== String(wanted))
      this.network.selectNodes(wanted, false);
  }

  /** In a graph too large to read whole, go to a node that has just been picked. */
  approach() {
    const id = this.element.dataset.selected;
    const moved = this.approached !== undefined && this.approached !== id;
    this.approached = id;
    if (!moved || !id || !this.nodes.shown.has(id) || this.nodes.shown.size <= MANY_NODES) return;
    this.following = false;
    this.network.focus(id, { scale: Math.max(this.network.getScale(), LEGIBLE_SCALE) });
  }

  frame() {
    if (!this.following) return;
    this.network.fit({ maxZoomLevel: 1.1 / LABEL_ROOM.scale });
    const scale = this.network.getScale() * LABEL_ROOM.scale;
    this.network.moveTo({ scale, offset: { x: 0, y: -LABEL_ROOM.lift } });
  }

  colour() {
    const { color, backgroundColor } = getComputedStyle(this.element);
    const font = { color, strokeWidth: 4, strokeColor: backgroundColor };
    this.network.setOptions({ nodes: { font }, edges: { font } });
  }
}

features.push((view) => {
  /** @type {Map<HTMLElement, Promise<Drawing>>} */
  const drawings = new Map();
  // JupyterLab marks the body once a new theme's colours have loaded.
  const theme = new MutationObserver(async () => {
    for (const drawing of drawings.values()) (await drawing).colour();
  });

  /** @param {HTMLElement[]} elements */
  function draw(elements) {
    for (const [element, drawing] of drawings) {
      if (elements.includes(element)) continue;
      drawings.delete(element);
      drawing.then(({ network }) => network.destroy());
    }
    for (const element of elements) {
      const drawing =
        drawings.get(element) ??
        networkLibrary(view).then((vis) => new Drawing(vis, view, element));
      drawings.set(element, drawing);
      drawing.then((ready) => drawings.has(element) && ready.update());
    }
    if (elements.length) theme.observe(document.body, { attributeFilter: ["data-jp-theme-name"] });
    else theme.disconnect();
  }

  view.when.painted.push(() => draw(view.all("[data-graph]")));
  view.when.closed.push(() => draw([]));
});
