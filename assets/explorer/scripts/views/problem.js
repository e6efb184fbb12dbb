// The problem that the plane's state describes, solved, and its budget in the course's notation.

/** @import { Bowl } from "../twin/planar.js" */
/** @import { PlaneState } from "../types.js" */
import { lecture, NORM_INKS } from "../lecture.js";
import { netRadius, normNamed } from "../twin/norms.js";
import { constrained, penalized } from "../twin/solve.js";

/** @typedef {ReturnType<typeof problemOf>} Problem */

/** @type {(state: Pick<PlaneState, "a" | "b" | "c" | "x" | "y">) => Bowl} */
export const bowlOf = ({ a, b, c, x, y }) => ({ a, b, h: c / 2, x, y });

/** @param {PlaneState} state */
export function problemOf(state) {
  const [bowl, norm] = [bowlOf(state), normNamed(state.norm, state.mix)];
  const solution =
    state.radius === null
      ? penalized(bowl, norm, state.strength ?? 0)
      : constrained(bowl, norm, state.radius);
  return { bowl, norm, solution, ink: NORM_INKS[state.norm] };
}

/** @type {(state: PlaneState, radius: number) => number} */
export function budgetOf({ norm, mix }, radius) {
  return norm === "l2" && !lecture.squaredBudget
    ? radius
    : normNamed(norm, mix).penalty([radius, 0]);
}

/** @type {(state: PlaneState, budget: number) => number} */
export function radiusOf({ norm, mix }, budget) {
  if (budget < 0) return Number.NaN;
  if (norm === "net") return netRadius(mix, budget);
  return norm === "l2" && lecture.squaredBudget ? Math.sqrt(budget) : budget;
}
