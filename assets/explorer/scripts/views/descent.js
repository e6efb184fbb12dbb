// Proximal descent from a start that can be dragged: a step down the loss, then a shrink.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Point } from "../twin/planar.js" */
/** @import { PlaneState, Stage } from "../types.js" */
/** @import { Problem } from "./problem.js" */
import { arrow, dots, glowing, label, lines, shifted } from "../drawing/marks.js";
import { inked, say } from "../lecture.js";
import { coefficientText, counted, roundUp, significant, snapped } from "../numbers.js";
import { axesOf } from "../twin/planar.js";
import { descend, lossAt } from "../twin/solve.js";
import { countingButtons } from "./plane_controls.js";
import { bandMarks } from "./plane_marks.js";
import { bowlOf } from "./problem.js";

export const MOST_STEPS = 60;

/** @type {(points: Point[]) => ReturnType<typeof say>} */
function descentVerdict(points) {
  const held = points[points.length - 1].indexOf(0);
  if (points.length === 1) return say("descent_start");
  if (held < 0) return say("descent_moving", inked("loss", say("down_the_loss")));
  const since = points.findLastIndex((point) => point[held] !== 0) + 1;
  return say(
    "descent_held",
    inked("zero", say(held ? "second_is_zero" : "first_is_zero")),
    counted(since),
  );
}

/** The rate in use, and its slider's range. @param {PlaneState} state */
export function ratesOf(state) {
  // From 1 / steep up, the steps would grow without end.
  const fastest = 0.95 / axesOf(bowlOf(state)).steep;
  const rateStep = roundUp(fastest / 100);
  const highestRate = snapped(fastest - rateStep / 2, rateStep);
  return { rate: Math.min(state.rate, highestRate), rateStep, highestRate };
}

/** @param {PlaneState} state @param {Problem} problem @param {Frame} frame @param {Stage<PlaneState>} stage */
export function descentParts(state, { bowl, norm, solution, ink }, frame, stage) {
  const { rate, rateStep, highestRate } = ratesOf(state);
  /** @type {Point} */
  const start = [state.start_x, state.start_y];
  // Ridge with no budget at all has no finite strength.
  const strength = Math.min(solution.strength, 1e100);
  const steps = descend(bowl, norm, { start, rate, strength, steps: state.steps });
  const points = [start, ...steps.map((step) => step.landed)];
  const [pixels, now] = [points.map(frame.pixel), points[points.length - 1]];
  const lastStep = steps
    .slice(-1)
    .map((step) => [step.from, step.moved, step.landed].map(frame.pixel));
  const isBelowTheFit = start[1] < bowl.y; // the first arrow points at the bowl, so the label does not
  return {
    under: bandMarks(frame, bowl, Math.max(lossAt(bowl, start), solution.loss), "band faint"),
    over: [
      dots("target", "quiet", [frame.pixel(solution.point)]),
      lines("trail", "text", pixels),
      dots(
        "bead",
        "text",
        pixels.filter((_, index) => !points[index].includes(0)),
      ),
      dots(
        "bead",
        "zero",
        pixels.filter((_, index) => points[index].includes(0)),
      ),
      ...lastStep.flatMap(([from, moved, landed]) => [
        arrow("", "loss", from, moved),
        arrow("", ink, moved, landed),
      ]),
      dots("dot", ink, [pixels[0]]),
      label("", ink, shifted(pixels[0], 0, isBelowTheFit ? 30 : -30), say("start")),
      ...glowing(now.includes(0) ? "zero" : "text", frame.pixel(now)),
    ],
    readout: [
      say("step", counted(state.steps)),
      say("both_are", coefficientText(now[0]), coefficientText(now[1])),
    ],
    verdict: descentVerdict(points),
    controls: [
      countingButtons("steps", state.steps, MOST_STEPS, (count) => 2 + count / 2, stage),
      /** @type {const} */ ({
        type: "slider",
        key: "rate",
        name: say("rate"),
        ink: "text",
        value: rate,
        low: rateStep,
        high: highestRate,
        step: rateStep,
        set: (/** @type {number} */ value) => stage.change({ rate: value }),
      }),
    ],
  };
}

/** @param {PlaneState} state */
export function defaultRun(state) {
  const { x, y } = state;
  const size = Math.max(Math.abs(x), Math.abs(y)) || 1;
  const rate = significant(0.25 / axesOf(bowlOf(state)).steep, 1);
  const [long, short] = [0.85, 0.3].map((share) => Math.max(significant(share * size, 1), 1e-4));
  return Math.abs(x) < Math.abs(y)
    ? { start_x: long, start_y: short, rate }
    : { start_x: short, start_y: long, rate };
}
