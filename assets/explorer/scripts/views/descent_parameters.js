// The keys that make the chapter on descent take this start and rate, if it can show them.

/** @import { Point } from "../twin/planar.js" */
/** @import { Piece, PlaneState } from "../types.js" */
import { lecture, say } from "../lecture.js";
import { brief, significant } from "../numbers.js";
import { normNamed } from "../twin/norms.js";
import { axesOf } from "../twin/planar.js";
import { constrained, descend, penalized } from "../twin/solve.js";
import { ratesOf } from "./descent.js";
import { bowlOf } from "./problem.js";
import { coordinateInLimits, tomlTable } from "./shared.js";

/**
 * The lecture's loss is this one over `divisor`, so the same steps take that many times the rate.
 * @type {(state: PlaneState, radius: number, divisor: number) => { toml: string; isMatched: boolean } | { refusal: Piece[] }}
 */
export function descentParameters(state, radius, divisor) {
  const { noticeable, farthest, slowest } = lecture.limits.descent;
  const [bowl, l1, l2] = [bowlOf(state), normNamed("l1", 1), normNamed("l2", 0)];
  const [{ rate }, leastRate] = [ratesOf(state), slowest / axesOf(bowl).steep];
  if (rate < leastRate) return { refusal: say("refuse_rate") };

  const matching = [l1, l2].map((norm) => constrained(bowl, norm, radius).strength);
  const isMatched = matching.every(Boolean);
  const strength = isMatched ? matching[0] : divisor;
  const solution = penalized(bowl, l1, strength).point;
  /** @type {Point} */
  const start = [coordinateInLimits(state.start_x), coordinateInLimits(state.start_y)];
  const size = Math.max(Math.abs(bowl.x), Math.abs(bowl.y)) || radius;
  /** @param {Point} point */
  const distance = ([x, y]) => Math.max(Math.abs(start[0] - x), Math.abs(start[1] - y)) / size;
  const held = Math.abs(solution[1]) < Math.abs(solution[0]) ? 1 : 0;
  const [{ landed }] = descend(bowl, l1, { start, rate, strength, steps: 1 });
  if (distance([0, 0]) > farthest) return { refusal: say("refuse_far", brief(farthest * size)) };
  if (Math.min(distance(solution), distance([bowl.x, bowl.y])) < noticeable)
    return { refusal: say("refuse_near") };
  if ([start, landed, solution].every((point) => point[held] === 0))
    return { refusal: say("refuse_held") };
  const keys = { fit_start: start, fit_rate: significant(rate * divisor) };
  return { toml: tomlTable("descent", keys), isMatched };
}
