// Lets the pointer and the arrow keys move things in the picture.

/** @import { Point } from "../twin/planar.js" */
/** @import { Handle, Scene } from "../types.js" */
import { keptInView } from "./camera.js";
import { childrenFor, element, setAttributes } from "./patching.js";

const GRASP = 30;
/** @type {Record<string, Point>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Handles {
  /** @type {{key: string, offset: Point, pointer: number} | null} */
  held = null;
  /** @type {Handle[]} A drag uses these, so that it need not work out the scene a second time. */
  #shown = [];

  /**
   * @param {HTMLElement} surface
   * @param {HTMLElement} layer
   * @param {() => Scene} currentScene
   * @param {() => void} redraw
   */
  constructor(surface, layer, currentScene, redraw) {
    this.surface = surface;
    this.layer = layer;
    this.currentScene = currentScene;
    surface.addEventListener("pointerdown", (event) => this.#take(event));
    surface.addEventListener("pointermove", (event) => this.#drag(event));
    surface.addEventListener("lostpointercapture", () => {
      this.held = null;
      redraw();
    });
  }

  /** @param {Handle[]} handles */
  show(handles) {
    this.#shown = handles;
    const nodes = childrenFor(
      this.layer,
      handles,
      (it) => it.key,
      (it) => this.#made(it.key),
    );
    handles.forEach(({ name, at, value, valueText }, index) => {
      setAttributes(nodes[index], {
        style: `translate: ${at[0].toFixed(1)}px ${at[1].toFixed(1)}px`,
        "aria-label": name,
        "aria-valuenow": value,
        "aria-valuetext": valueText,
      });
    });
  }

  /** @param {string} key */
  #made(key) {
    const node = element("div", { class: "handle", role: "slider", tabindex: 0 });
    node.addEventListener("keydown", (event) => {
      const way = ARROW_KEYS[event.key];
      if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const stride = event.shiftKey ? 5 : 1;
      this.currentScene()
        .handles.find((it) => it.key === key)
        ?.nudge(stride * way[0], stride * way[1]);
    });
    return node;
  }

  /** @type {(event: PointerEvent) => Point} */
  #pixelOf(event) {
    const { left, top } = this.surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {PointerEvent} event */
  #take(event) {
    if (event.button || this.held) return;
    const [scene, [x, y]] = [this.currentScene(), this.#pixelOf(event)];
    /** @param {Handle} handle */
    const distance = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
    const near = scene.handles.filter((it) => distance(it) < GRASP);
    const [nearest] = near.sort((one, other) => distance(one) - distance(other));
    const handle = nearest ?? scene.press?.([x, y]);
    if (!handle) return;
    /** @type {Point} */
    const offset = nearest ? [handle.at[0] - x, handle.at[1] - y] : [0, 0];
    this.held = { key: handle.key, offset, pointer: event.pointerId };
    this.surface.setPointerCapture(event.pointerId);
    if (!nearest) this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (this.held?.pointer !== event.pointerId) return;
    const [{ key, offset }, [x, y]] = [this.held, this.#pixelOf(event)];
    const size = this.surface.getBoundingClientRect();
    this.#shown
      .find((it) => it.key === key)
      ?.drag(keptInView(size, [x + offset[0], y + offset[1]]));
  }
}
