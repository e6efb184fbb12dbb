// The two forms of regularisation, proximal descent and the wedges, as in regmath.

/** @import { Norm } from "./norms.js" */
/** @import { Bowl, Point } from "./planar.js" */
import { force } from "./planar.js";

/** @typedef {{point: Point, loss: number, strength: number, radius: number, inside: boolean}} Solution */

/** @type {(bowl: Bowl, point: Point) => number} */
export function lossAt(bowl, point) {
  const [fx, fy] = force(bowl, point);
  return fx * (bowl.x - point[0]) + fy * (bowl.y - point[1]);
}

/** @type {(bowl: Bowl, norm: Norm, radius: number) => Solution} */
export function constrained(bowl, norm, radius) {
  if (norm.size([bowl.x, bowl.y]) <= radius) {
    return { point: [bowl.x, bowl.y], loss: 0, strength: 0, radius, inside: true };
  }
  /** @type {Point} */
  const point = radius ? norm.constrain(bowl, radius) : [0, 0];
  const [fx, fy] = force(bowl, point);
  const strength = norm.strength(point, [2 * fx, 2 * fy]);
  return { point, loss: lossAt(bowl, point), strength, radius, inside: false };
}

/** @type {(bowl: Bowl, norm: Norm, strength: number) => Solution} */
export function penalized(bowl, norm, strength) {
  const inside = !strength || !(bowl.x || bowl.y);
  /** @type {Point} */
  const point = inside ? [bowl.x, bowl.y] : norm.penalize(bowl, strength);
  return { point, loss: lossAt(bowl, point), strength, radius: norm.size(point), inside };
}

/** @type {(center: Point) => Bowl} */
export const roundBowl = ([x, y]) => ({ a: 1, b: 1, h: 0, x, y });

/**
 * Each step goes down the loss to `moved`, and the penalty shrinks that to `landed`.
 * @param {Bowl} bowl
 * @param {Norm} norm
 * @param {{start: Point, rate: number, strength: number, steps: number}} run
 */
export function descend(bowl, norm, { start, rate, strength, steps }) {
  let from = start;
  return Array.from({ length: steps }, () => {
    const [fx, fy] = force(bowl, from);
    /** @type {Point} */
    const moved = [from[0] + 2 * rate * fx, from[1] + 2 * rate * fy];
    const step = {
      from,
      moved,
      landed: penalized(roundBowl(moved), norm, 2 * rate * strength).point,
    };
    from = step.landed;
    return step;
  });
}

/**
 * For each corner, the unit vectors along the borders of the best fits that land on it.
 * @type {(bowl: Bowl, norm: Norm, radius: number) => {corner: Point, borders: Point[]}[]}
 */
export function wedges({ a, b, h }, norm, radius) {
  /** @type {(point: Point) => Point} */
  const quarterTurn = ([x, y]) => [-y, x];
  /** @type {(normal: Point) => Point} */
  const borderFor = ([x, y]) => {
    const [u, v] = [b * x - h * y, a * y - h * x];
    return [u / Math.hypot(u, v), v / Math.hypot(u, v)];
  };
  let { at, normals } = norm.corner(radius);
  return Array.from({ length: 4 }, () => {
    const wedge = { corner: at, borders: normals.map(borderFor) };
    [at, normals] = [quarterTurn(at), normals.map(quarterTurn)];
    return wedge;
  });
}
