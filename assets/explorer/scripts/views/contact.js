// The contour that touches the ball, and what that contact means.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Point } from "../twin/planar.js" */
/** @import { PlaneState } from "../types.js" */
/** @import { Problem } from "./problem.js" */
import { glowing, shape } from "../drawing/marks.js";
import { inked, lecture, say } from "../lecture.js";
import { coefficientText } from "../numbers.js";
import { axesOf } from "../twin/planar.js";
import { ruleOf } from "./plane_controls.js";
import { bandMarks, contour, isTie, wedgeMarks } from "./plane_marks.js";

/** @type {(state: PlaneState, problem: Problem) => string} */
function contactCase(state, { solution: { point, inside } }) {
  if (inside) return "inside";
  if (!point.some(Boolean)) return "empty";
  if (state.norm === "max") return isTie(state, point) ? "tied" : "side";
  if (point.includes(0)) return state.norm === "l2" ? "lined_up" : "corner";
  return state.norm === "l2" ? "circle" : "edge";
}

/** The model as a sum, as the lecture writes it. @param {PlaneState} state @param {Point} point */
function modelLines({ named }, point) {
  const { names, target } = lecture;
  if (named === "no" || !names || !target) return [say("both_are", ...point.map(coefficientText))];
  return point.map((value, index) => {
    const feature = inked(value ? "text" : "quiet", say("times", names[index]));
    if (!index) return say("first_term", target, coefficientText(value), feature);
    return say("second_term", value < 0 ? "−" : "+", coefficientText(Math.abs(value)), feature);
  });
}

/** @param {PlaneState} state @param {Problem} problem @param {Frame} frame */
export function contactParts(state, problem, frame) {
  const { bowl, solution, ink } = problem;
  const isWedges = state.show === "wedges";
  const outermost = solution.inside ? axesOf(bowl).flat * (90 / frame.scale) ** 2 : solution.loss;
  const touching = shape(
    isWedges ? "curve" : "curve bold",
    "loss",
    contour(frame, bowl, solution.loss),
  );
  const kind = contactCase(state, problem);
  return {
    under: [
      ...(isWedges ? wedgeMarks(frame, state, problem) : bandMarks(frame, bowl, outermost)),
      touching,
    ],
    over: glowing(solution.point.includes(0) ? "zero" : ink, frame.pixel(solution.point)),
    readout: [ruleOf(state, solution.radius), ...modelLines(state, solution.point)],
    verdict: say(isWedges ? `wedges_${state.norm}` : `contact_${kind}`),
    controls: [],
  };
}
