// Two coefficients: the bowl, the ball, and where they touch.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Point } from "../twin/planar.js" */
/** @import { Handle, Mark, PlaneState, Scene, Stage, View } from "../types.js" */
/** @import { Problem } from "./problem.js" */
import { boxAround, Camera, keptInView } from "../drawing/camera.js";
import { dots, label, lines, shifted } from "../drawing/marks.js";
import { inked, lecture, say, textOf } from "../lecture.js";
import { between, brief, countTo, oneOf, roundUp, snapped } from "../numbers.js";
import { axesOf } from "../twin/planar.js";
import { gripHandle, shapeSliders } from "./bowl_shape.js";
import { contactParts } from "./contact.js";
import { defaultRun, descentParts, MOST_STEPS } from "./descent.js";
import { budgetSlider, planeChoices, strengthSlider } from "./plane_controls.js";
import { ballMark, gridMarks } from "./plane_marks.js";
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

/** The label keeps away from the grip and the contact. @type {(frame: Frame, center: Point, grip: Point, contact: Point) => Mark[]} */
function bestFitMarks(frame, center, grip, contact) {
  /** @param {Point} pixel */
  const room = ([x, y]) =>
    Math.min(50, ...[grip, contact].map((it) => Math.hypot((it[0] - x) / 2, it[1] - y)));
  const [above, below] = [-30, 32].map((down) => keptInView(frame, shifted(center, 0, down)));
  const place = room(below) > room(above) + 6 ? below : above;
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
      isDescent ? { ...ball, kind: "ball faint" } : ball,
      ...parts.under,
      ...(state.show === "wedges" ? [] : grid.ticks),
      ...grid.over,
      ...bestFitMarks(frame, center.at, grip.at, frame.pixel(solution.point)),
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
