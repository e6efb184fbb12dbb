// The four penalties in the plane, as in regmath. Every ball crosses the axes at ±radius.

/** @import { Bowl, Point } from "./planar.js" */
import {
  force,
  inDiamond,
  inSquare,
  lasso,
  maxPenalized,
  settledOnAxis,
  settledOnCorner,
  withRidge,
} from "./planar.js";

/** @typedef {"l1" | "l2" | "net" | "max"} NormName */
/** @typedef {{at: Point, normals: Point[]}} Corner On the circle, an axis point and its one normal. */
/**
 * @typedef {object} Norm
 * @property {(point: Point) => number} size The radius of the ball through the point.
 * @property {(point: Point) => number} penalty
 * @property {(bowl: Bowl, strength: number) => Point} penalize
 * @property {(bowl: Bowl, radius: number) => Point} constrain For a centre outside the ball.
 * @property {(point: Point, slope: Point) => number} strength The least that holds the point.
 * @property {(radius: number) => Corner} corner Quarter turns give the other three.
 */

const MOST_GUESSES = 200;
const CLOSE_ENOUGH = 1e-13;

/** @type {(point: Point) => number} */
const sumOfSizes = ([x, y]) => Math.abs(x) + Math.abs(y);
/** @type {(point: Point) => number} */
const largestSize = ([x, y]) => Math.max(Math.abs(x), Math.abs(y));
/** @type {(point: Point) => number} */
const sumOfSquares = ([x, y]) => x * x + y * y;

/** @type {Norm} */
const L1 = {
  size: sumOfSizes,
  penalty: sumOfSizes,
  penalize: lasso,
  constrain: inDiamond,
  strength: (_, slope) => largestSize(slope),
  corner: (radius) => ({
    at: [radius, 0],
    normals: [
      [1, -1],
      [1, 1],
    ],
  }),
};

/** @type {Norm} */
const MAX_NORM = {
  size: largestSize,
  penalty: largestSize,
  penalize: maxPenalized,
  constrain: inSquare,
  strength: (_, slope) => sumOfSizes(slope),
  corner: (radius) => ({
    at: [radius, radius],
    normals: [
      [1, 0],
      [0, 1],
    ],
  }),
};

/** @type {Norm} */
const L2 = {
  size: (point) => Math.sqrt(sumOfSquares(point)),
  penalty: sumOfSquares,
  penalize(bowl, strength) {
    const { x, y } = withRidge(bowl, strength);
    return settledOnAxis(bowl, [x, y]);
  },
  constrain: (bowl, radius) => settledOnCorner(bowl, shrunkTo(L2, bowl, radius), radius, 0),
  strength: (point, slope) => L2.size(slope) / (2 * L2.size(point)),
  corner: (radius) => ({ at: [radius, 0], normals: [[1, 0]] }),
};

/** @type {(mix: number) => Norm} for a share of L1 strictly between 0 and 1 */
function elasticNet(mix) {
  /** @param {number} radius */
  const slopeAt = (radius) => mix + 2 * (1 - mix) * radius;
  /** @type {Norm} */
  const net = {
    penalty: (point) => mix * sumOfSizes(point) + (1 - mix) * sumOfSquares(point),
    size: (point) => netRadius(mix, net.penalty(point)),
    penalize: (bowl, strength) => lasso(withRidge(bowl, (1 - mix) * strength), mix * strength),
    constrain(bowl, radius) {
      // Only a corner that holds on the diamond can hold here, and trying it saves the search.
      const [onDiamond, opening] = [inDiamond(bowl, radius), mix / slopeAt(radius)];
      const settled = settledOnCorner(bowl, onDiamond, radius, opening);
      if (settled !== onDiamond) return settled;
      return settledOnCorner(bowl, shrunkTo(net, bowl, radius), radius, opening);
    },
    strength: (point, slope) => largestSize(slope) / slopeAt(largestSize(point)),
    corner: (radius) => ({
      at: [radius, 0],
      normals: [
        [slopeAt(radius), -mix],
        [slopeAt(radius), mix],
      ],
    }),
  };
  return net;
}

/** Where the elastic net's penalty has this value on an axis. @type {(mix: number, penalty: number) => number} */
export function netRadius(mix, penalty) {
  return (2 * penalty) / (mix + Math.sqrt(mix * mix + 4 * (1 - mix) * penalty));
}

/** The penalized solution of this size. @type {(norm: Norm, bowl: Bowl, radius: number) => Point} */
function shrunkTo(norm, bowl, radius) {
  const budget = norm.penalty([radius, 0]);
  const [px, py] = force(bowl, [0, 0]);
  // Loss plus penalty is at most the loss at the origin, which bounds the strength.
  const strengths = [0, (px * bowl.x + py * bowl.y) / budget];
  const excesses = strengths.map((strength) => norm.size(norm.penalize(bowl, strength)) - radius);
  // False position, by the Illinois rule: quick enough to solve a whole rain in a frame.
  for (let guess = 1, lastEnd = -1; ; guess++) {
    const share = excesses[0] / (excesses[0] - excesses[1]);
    const strength = strengths[0] + share * (strengths[1] - strengths[0]);
    const point = norm.penalize(bowl, strength);
    const excess = norm.size(point) - radius;
    if (Math.abs(excess) <= CLOSE_ENOUGH * radius || guess === MOST_GUESSES) return point;
    const end = excess > 0 ? 0 : 1;
    if (end === lastEnd) excesses[1 - end] /= 2;
    [strengths[end], excesses[end], lastEnd] = [strength, excess, end];
  }
}

/** @type {(name: NormName, mix?: number) => Norm} */
export function normNamed(name, mix = 0.5) {
  return name === "net" ? elasticNet(mix) : { l1: L1, l2: L2, max: MAX_NORM }[name];
}
