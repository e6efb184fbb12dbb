// Which part of a plane is in view. It stands still under the pointer, and glides afterwards.

/** @import { Point } from "../twin/planar.js" */
/** @import { Box, Size, Stage } from "../types.js" */

/** @typedef {ReturnType<typeof frameOf>} Frame */

const MARGIN = 16;
const GLIDE_MS = 90;
export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Box} box @param {Size} size @param {boolean} hasEqualScales */
function frameOf(box, { width, height }, hasEqualScales) {
  const scales = [width / (box.right - box.left), height / (box.top - box.bottom)];
  const [across, up] = hasEqualScales ? scales.map(() => Math.min(...scales)) : scales;
  const left = (box.left + box.right - width / across) / 2;
  const top = (box.bottom + box.top + height / up) / 2;
  return {
    width,
    height,
    left,
    top,
    right: left + width / across,
    bottom: top - height / up,
    scale: across,
    /** @type {(point: Point) => Point} */
    pixel: ([x, y]) => [(x - left) * across, (top - y) * up],
    /** @type {(pixel: Point) => Point} */
    point: ([x, y]) => [left + x / across, top - y / up],
  };
}

/** @type {(size: Size, pixel: Point, margin?: number) => Point} */
export function keptInView({ width, height }, [x, y], margin = MARGIN + 8) {
  return [
    Math.max(Math.min(x, width - margin), margin),
    Math.max(Math.min(y, height - margin), margin),
  ];
}

/** @type {(size: Size, pixel: Point, margin: number) => boolean} */
export const isInView = ({ width, height }, [x, y], margin) =>
  Math.min(x, y, width - x, height - y) >= margin;

/** @type {(points: Point[], padding: number) => Box} */
export function boxAround(points, padding) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, bottom, top] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  const room = padding * (Math.max(right - left, top - bottom) || 1);
  return { left: left - room, right: right + room, bottom: bottom - room, top: top + room };
}

export class Camera {
  /** @type {{subject: string, aim: Box, now: Box} | null} */
  #shot = null;
  #lastMoved = 0;

  /** @param {boolean} hasEqualScales */
  constructor(hasEqualScales) {
    this.hasEqualScales = hasEqualScales;
  }

  /** The next frame is taken afresh, with no glide. */
  cut() {
    this.#shot = null;
  }

  /**
   * Moves to `wanted` only for a new subject, or if the `needed` points are lost or tiny.
   * @param {Omit<Stage<never>, "change" | "play">} stage
   * @param {{subject: string, wanted: Box, needed: Point[]}} request
   */
  frame(stage, { subject, wanted, needed }) {
    this.#shot ??= { subject, aim: wanted, now: wanted };
    const shot = this.#shot;
    if (!stage.isHeld) {
      const aimed = frameOf(shot.aim, stage, this.hasEqualScales);
      const isLost = needed.map(aimed.pixel).some((it) => !isInView(stage, it, MARGIN));
      const isTiny = frameOf(wanted, stage, this.hasEqualScales).scale > 3 * aimed.scale;
      if (isLost || isTiny || subject !== shot.subject)
        Object.assign(shot, { subject, aim: wanted });
      shot.now = this.#glided(shot.now, shot.aim);
      if (shot.now !== shot.aim) stage.redraw();
    }
    return frameOf(shot.now, stage, this.hasEqualScales);
  }

  /** @type {(now: Box, aim: Box) => Box} */
  #glided(now, aim) {
    const share = 1 - Math.exp(-Math.min(performance.now() - this.#lastMoved, 50) / GLIDE_MS);
    this.#lastMoved = performance.now();
    const sides = /** @type {const} */ (["left", "right", "bottom", "top"]);
    const gap = Math.max(...sides.map((side) => Math.abs(aim[side] - now[side])));
    if (prefersStillness.matches || gap < (aim.right - aim.left) / 1000) return aim;
    const next = { ...now };
    for (const side of sides) next[side] += share * (aim[side] - now[side]);
    return next;
  }
}
