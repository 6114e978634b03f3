// Draws the sphere with the vis-network build inside pyvis, fetched from the kernel once a page.

import { features } from "./view.js";

/**
 * @param {import("./view.js").View} view
 * @returns {Promise<any>}
 */
async function networkLibrary(view) {
  const page = /** @type {any} */ (globalThis);
  if (!page.utopiaVis) {
    const reply = await new Promise((resolve) => view.send({ do: "network_library" }, resolve));
    const exports = {};
    new Function("exports", "module", reply.script)(exports, {});
    page.utopiaVis = exports;
  }
  return page.utopiaVis;
}

features.push((view) => {
  /** @type {{element: HTMLElement, graph?: string, ready: Promise<any>} | null} */
  let drawn = null;

  /** @param {HTMLElement} element */
  async function create(element) {
    const vis = await networkLibrary(view);
    const data = { nodes: new vis.DataSet(), edges: new vis.DataSet() };
    const network = new vis.Network(element, data, {
      layout: { randomSeed: 1 },
      interaction: { zoomSpeed: 0.5 },
      nodes: { borderWidth: 0, borderWidthSelected: 4 },
      edges: { arrows: { to: { scaleFactor: 0.6 } } },
      physics: { barnesHut: { springLength: 130 }, stabilization: { iterations: 150 } },
    });
    network.on("click", (/** @type {{nodes: string[]}} */ { nodes }) => {
      if (nodes.length) view.send({ do: "show", ui: { person: nodes[0] } });
    });
    Object.assign(element, { network });
    return { network, data };
  }

  function clear() {
    drawn?.ready.then(({ network }) => network.destroy());
    drawn = null;
  }

  async function draw() {
    const [element] = view.all("[data-graph]");
    if (drawn && drawn.element !== element) clear();
    if (!element) return;
    drawn ??= { element, ready: create(element) };
    const graph = element.dataset.graph ?? "";
    if (drawn.graph === graph) return;
    drawn.graph = graph;
    const { network, data } = await drawn.ready;
    const { nodes, edges, selected } = JSON.parse(graph);
    const color = getComputedStyle(element).color;
    network.setOptions({ nodes: { font: { color } }, edges: { font: { color, strokeWidth: 0 } } });
    const ids = new Set(nodes.map((/** @type {{id: string}} */ node) => node.id));
    data.nodes.remove(data.nodes.getIds().filter((/** @type {string} */ id) => !ids.has(id)));
    data.nodes.update(nodes.map((/** @type {object} */ node) => ({ ...node, title: undefined })));
    data.edges.clear();
    data.edges.add(edges);
    network.selectNodes(selected ? [selected] : [], false);
  }

  view.when.painted.push(draw);
  view.when.closed.push(clear);
});
