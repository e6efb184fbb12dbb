// The shapes that pictures are made of, in pixels. explore.css says how each kind looks.

/** @import { Point } from "../twin/planar.js" */
/** @import { Mark, Piece } from "../types.js" */

/** `toFixed` is several times slower. @type {(point: Point) => string} */
const coordinates = ([x, y]) => `${Math.round(10 * x) / 10} ${Math.round(10 * y) / 10}`;

/** @type {(kind: string, ink: string, d: string) => Mark} */
const pathMark = (kind, ink, d) => ({
  tag: "path",
  kind,
  attributes: { d, style: `color: var(--${ink})` },
});

/** @type {(points: Point[]) => string} */
const through = (points) => `M${points.map(coordinates).join("L")}`;

/** @type {(kind: string, ink: string, ...polylines: Point[][]) => Mark} */
export const lines = (kind, ink, ...polylines) =>
  pathMark(kind, ink, polylines.map(through).join(""));

/** @type {(kind: string, ink: string, points: Point[]) => Mark} */
export const shape = (kind, ink, points) => pathMark(kind, ink, `${through(points)}Z`);

/** @type {(kind: string, ink: string, corner: Point, opposite: Point) => Mark} */
export function rectangle(kind, ink, [left, top], [right, bottom]) {
  return shape(kind, ink, [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]);
}

/** One path of round caps, which is quick for thousands. @type {(kind: string, ink: string, points: Point[]) => Mark} */
export function dots(kind, ink, points) {
  return pathMark(kind, ink, points.map((point) => `M${coordinates(point)}h0`).join(""));
}

/** @type {(ink: string, point: Point) => Mark[]} */
export const glowing = (ink, point) => [dots("glow", ink, [point]), dots("dot", ink, [point])];

/** @type {(kind: string, ink: string, from: Point, to: Point) => Mark} */
export function arrow(kind, ink, from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = Math.min(8 / Math.hypot(dx, dy), 0.6);
  /** @type {(side: number) => Point} */
  const barb = (side) => [to[0] - share * (dx - side * dy), to[1] - share * (dy + side * dx)];
  return lines(`arrow ${kind}`, ink, [from, to], [barb(0.55), to, barb(-0.55)]);
}

/** `kind` holds "start" or "end" for text that is not centred. @type {(kind: string, ink: string, at: Point, words: string | Piece[]) => Mark} */
export function label(kind, ink, [x, y], words) {
  const pieces = typeof words === "string" ? [{ text: words }] : words;
  const attributes = { x: x.toFixed(1), y: y.toFixed(1), style: `color: var(--${ink})` };
  return { tag: "text", kind, attributes, pieces };
}

/** @type {(point: Point, right: number, down: number) => Point} */
export const shifted = ([x, y], right, down) => [x + right, y + down];

/** The ends are included. @type {(pieces: number, at: (share: number) => Point) => Point[]} */
export const sampled = (pieces, at) =>
  Array.from({ length: pieces + 1 }, (_, index) => at(index / pieces));
