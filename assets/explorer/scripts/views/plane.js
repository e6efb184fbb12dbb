// Two coefficients: the bowl, the ball, and where they touch.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Point } from "../twin/planar.js" */
/** @import { Handle, Mark, PlaneState, Scene, Stage, View } from "../types.js" */
/** @import { Problem } from "./problem.js" */
import { boxAround, Camera, keptInView } from "../drawing/camera.js";
import { dots, glowing, label, lines, shape, shifted } from "../drawing/marks.js";
import { inked, lecture, say, textOf } from "../lecture.js";
import { between, brief, coefficientText, countTo, oneOf, roundUp, snapped } from "../numbers.js";
import { axesOf } from "../twin/planar.js";
import { gripHandle, shapeSliders } from "./bowl_shape.js";
import { defaultRun, descentParts, MOST_STEPS } from "./descent.js";
import { budgetSlider, planeChoices, ruleOf, strengthSlider } from "./plane_controls.js";
import { ballMark, bandMarks, contour, gridMarks, isTie, wedgeMarks } from "./plane_marks.js";
import { planeParameters } from "./plane_parameters.js";
import { bowlOf, problemOf } from "./problem.js";
import { MOST_DROPS, rainScene } from "./rain.js";
import { isCoordinate, isStrength } from "./shared.js";

const planeCamera = new Camera(true);
/** A loss that is summed over a table's rows is far steeper than a parameters file allows. */
const STEEPEST = 1e10;
const LINKED = {
  contact: ["a", "b", "c", "x", "y"],
  wedges: ["a", "b", "c", "x", "y"],
  descent: ["a", "b", "c", "x", "y", "start_x", "start_y", "rate", "steps"],
  rain: ["family", "field", "drops"],
};
/** Of the budget's slider, which keeps its range while it moves. */
let widestRadius = 1;

/** @type {(state: PlaneState, problem: Problem, stage: Stage<PlaneState>) => Frame} */
function planeFrame(state, { solution: { radius } }, stage) {
  const { show, x, y, field } = state;
  const reach = show === "rain" ? field : Math.max(radius, widestRadius / 8);
  /** @type {Point[]} */
  const needed = [
    [-reach, -reach],
    [reach, reach],
  ];
  if (show !== "rain") needed.push([x, y]);
  if (show === "descent") needed.push([state.start_x, state.start_y]);
  const padding = { contact: 0.12, wedges: 0.2, rain: 0.06, descent: 0.1 }[show];
  /** @type {Point[]} */
  const framed = [...needed];
  if (show !== "rain") framed.push([1.2 * x, 1.2 * y]); // room for its label and its grip
  if (show === "wedges") framed.push([-x / 1.2, -y / 1.2]);
  return planeCamera.frame(stage, { subject: show, wanted: boxAround(framed, padding), needed });
}

/** @type {(key: string, point: Point, frame: Frame, move: (x: number, y: number) => void) => Handle} */
function pointHandle(key, [x, y], frame, move) {
  const step = Math.max(roundUp(2 / frame.scale), lecture.limits.smallest);
  const stride = Math.max(roundUp(5 / frame.scale), step);
  return {
    key,
    name: textOf(say(`${key}_handle`)),
    at: frame.pixel([x, y]),
    value: x,
    valueText: `${brief(x)}, ${brief(y)}`,
    drag: (pixel) =>
      move(snapped(frame.point(pixel)[0], step), snapped(frame.point(pixel)[1], step)),
    nudge: (right, up) =>
      move(
        right ? snapped(x + right * stride, stride) : x,
        up ? snapped(y + up * stride, stride) : y,
      ),
  };
}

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
function contactParts(state, problem, frame) {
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
    over: glowing(
      "solution",
      solution.point.includes(0) ? "zero" : ink,
      frame.pixel(solution.point),
    ),
    readout: [ruleOf(state, solution.radius), ...modelLines(state, solution.point)],
    verdict: say(isWedges ? `wedges_${state.norm}` : `contact_${kind}`),
    controls: [],
  };
}

/** The label goes opposite the grip. @type {(frame: Frame, center: Point, grip: Point) => Mark[]} */
function bestFitMarks(frame, center, grip) {
  const place = keptInView(frame, shifted(center, 0, grip[1] < center[1] - 12 ? 32 : -30));
  return [
    lines("dashed", "loss", [center, grip]),
    dots("bead wide", "loss", [grip]),
    dots("dot", "text", [center]),
    label("", "text", place, say("best_fit")),
  ];
}

/** @type {(state: PlaneState, problem: Problem, frame: Frame, stage: Stage<PlaneState>) => Scene} */
function bowlScene(state, problem, frame, stage) {
  const { bowl, norm, solution, ink } = problem;
  const isDescent = state.show === "descent";
  const parts = isDescent
    ? descentParts(state, problem, frame, stage)
    : contactParts(state, problem, frame);
  const center = pointHandle("center", [state.x, state.y], frame, (x, y) => stage.change({ x, y }));
  const start = pointHandle("start", [state.start_x, state.start_y], frame, (x, y) =>
    stage.change({ start_x: x, start_y: y }),
  );
  const [grip, grid] = [
    gripHandle(frame, bowl, stage),
    gridMarks(frame, (state.named === "yes" && lecture.names) || ["", ""], solution.radius),
  ];
  const isStandardized = lecture.isStandardized && state.named === "yes";
  const ball = ballMark(frame, norm, solution.radius, ink);
  return {
    marks: [
      ...grid.under,
      ...(state.show === "wedges" ? [] : grid.ticks),
      isDescent ? { ...ball, kind: "ball faint" } : ball,
      ...parts.under,
      ...grid.over,
      ...bestFitMarks(frame, center.at, grip.at),
      ...parts.over,
    ],
    handles: isDescent ? [center, grip, start] : [center, grip],
    press: () => (isDescent ? start : center),
    readout: isStandardized
      ? [...parts.readout, inked("quiet", say("standardized"))]
      : parts.readout,
    verdict: parts.verdict,
    controls: [
      ...planeChoices(state, problem, stage),
      ...parts.controls,
      budgetSlider(state, solution.radius, widestRadius, stage),
      strengthSlider(state, problem, stage),
      ...shapeSliders(bowl, stage),
    ],
  };
}

/** @param {PlaneState} state */
function isDrawable(state) {
  const { steep, flat } = axesOf(bowlOf(state));
  const canRain = state.radius !== null && state.radius > 0 && state.radius <= 0.75 * state.field;
  return steep <= lecture.limits.thinnest * flat && (state.show !== "rain" || canRain);
}

/** @type {View<PlaneState>} */
export const planeView = {
  rules: {
    norm: oneOf("l1", "l2", "net", "max"),
    show: oneOf(...Object.keys(LINKED)),
    named: oneOf("yes", "no"),
    a: between(1 / STEEPEST, STEEPEST),
    b: between(1 / STEEPEST, STEEPEST),
    c: between(-STEEPEST, STEEPEST),
    x: isCoordinate,
    y: isCoordinate,
    radius: (value) => value === null || between(0, 2 * lecture.limits.largest)(value),
    strength: (value) => value === null || isStrength(value),
    mix: between(0.01, 0.99),
    family: oneOf("round", "tilted", "weak"),
    field: between(lecture.limits.smallest, 10 * lecture.limits.largest),
    drops: countTo(MOST_DROPS),
    start_x: isCoordinate,
    start_y: isCoordinate,
    rate: between(0.01 / STEEPEST, STEEPEST),
    steps: countTo(MOST_STEPS),
  },
  holds: isDrawable,
  linked: ({ norm, show }) => [
    "norm",
    "show",
    "named",
    "radius",
    "strength",
    ...LINKED[show],
    ...(norm === "net" ? ["mix"] : []),
  ],

  open(values) {
    const settings = {
      norm: "l1",
      show: "contact",
      named: "yes",
      mix: 0.5,
      family: "round",
      drops: 300,
      steps: 1,
    };
    const held = "strength" in values ? { radius: null } : { strength: null };
    const given = /** @type {PlaneState} */ ({
      ...settings,
      field: lecture.rain.field,
      ...lecture.plane,
      ...values,
      ...held,
    });
    if (!isDrawable(given)) return null;
    widestRadius = 1.25 * Math.max(Math.abs(given.x) + Math.abs(given.y), given.radius ?? 0) || 1;
    planeCamera.cut();
    return { ...defaultRun(given), ...given };
  },

  scene(state, stage) {
    const problem = problemOf(state);
    const frame = planeFrame(state, problem, stage);
    return (state.show === "rain" ? rainScene : bowlScene)(state, problem, frame, stage);
  },

  parameters: planeParameters,
};
