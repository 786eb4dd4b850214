// <scene-map> places the editor's buttons with dagre, and draws the paths between them.
// A download of its own. All that it adds is in a shadow root, where no morph can touch it.
import { Graph, layout } from "@dagrejs/dagre";

const NODE = { width: 164, height: 56 };
const SPACING = { nodesep: 18, edgesep: 12, ranksep: 44, marginx: 14, marginy: 14 };
const SVG = "http://www.w3.org/2000/svg";

function drawn(name, attributes) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** From the foot of one scene to the head of the next, or the other way where the path leads back. */
function curve(from, to, points) {
  const down = Math.sign(to.y - from.y) * (NODE.height / 2);
  const aside = down < 0 ? NODE.width / 4 : 0;
  const between = points.slice(1, -1);
  const stops = [{ x: from.x + aside, y: from.y + down }, ...(between.length > 1 ? between : [])];
  stops.push({ x: to.x + aside, y: to.y - down });
  const bends = stops.slice(1).map(({ x, y }, at) => {
    const middle = (stops[at].y + y) / 2;
    return `C${stops[at].x} ${middle} ${x} ${middle} ${x} ${y}`;
  });
  return `M${stops[0].x} ${stops[0].y}${bends.join("")}`;
}

class SceneMap extends HTMLElement {
  static observedAttributes = ["data-graph", "data-open"];
  #places = new CSSStyleSheet();
  #paths = drawn("svg", { part: "paths", "aria-hidden": "true" });
  #graph = new Graph();
  #laidOut = "";

  constructor() {
    super();
    const board = document.createElement("div");
    board.part = "board";
    board.append(this.#paths, document.createElement("slot"));
    this.attachShadow({ mode: "open" }).append(board);
    this.shadowRoot.adoptedStyleSheets = [this.#places];
    new ResizeObserver(() => this.#showOpenScene()).observe(this);
  }

  // After the tap has been painted, so that the scene's page never waits for the map.
  attributeChangedCallback() {
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (this.#laidOut !== this.dataset.graph) this.#layOut();
        this.#showOpenScene();
      }),
    );
  }

  #layOut() {
    this.#laidOut = this.dataset.graph;
    const { nodes, paths } = JSON.parse(this.#laidOut);
    const graph = new Graph().setGraph({ ...SPACING });
    for (const key of nodes) graph.setNode(key, { ...NODE });
    for (const [from, to] of paths) graph.setEdge(from, to, {});
    layout(graph);
    this.#graph = graph;
    const { width, height } = graph.graph();
    const rules = nodes.map((key) => {
      const { x, y } = graph.node(key);
      return `::slotted([data-node="${key}"]){--shown:visible;left:${x - NODE.width / 2}px;top:${y - NODE.height / 2}px}`;
    });
    const sizes = `div{width:${width}px;height:${height}px}::slotted(*){width:${NODE.width}px;height:${NODE.height}px}`;
    this.#places.replaceSync(sizes + rules.join(""));
    const lines = paths.map(([from, to, kind]) => {
      const d = curve(graph.node(from), graph.node(to), graph.edge(from, to).points);
      return drawn("path", { d, part: `path ${kind}` });
    });
    this.#paths.replaceChildren(...lines);
  }

  #showOpenScene() {
    const node = this.#graph.node(this.dataset.open);
    if (!node) return;
    const [left, top] = [node.x - this.clientWidth / 2, node.y - this.clientHeight / 2];
    const isFar = (to, now, room) => Math.abs(to - now) > room / 2;
    if (isFar(left, this.scrollLeft, this.clientWidth - NODE.width)) this.scrollLeft = left;
    if (isFar(top, this.scrollTop, this.clientHeight - 3 * NODE.height)) this.scrollTop = top;
  }
}

customElements.define("scene-map", SceneMap);
