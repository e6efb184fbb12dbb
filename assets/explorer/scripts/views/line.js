// One coefficient: a best fit and a strength to move, until the minimum drops into the kink.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Handle, LineState, Stage, View } from "../types.js" */
import { Camera } from "../drawing/camera.js";
import { dots, label, shifted } from "../drawing/marks.js";
import { inked, lecture, say, textOf } from "../lecture.js";
import {
  between,
  brief,
  clamped,
  coefficientText,
  oneOf,
  rangeTo,
  roundUp,
  snapped,
  written,
} from "../numbers.js";
import { curvesOf, lineMarks, whereItLeaves } from "./line_marks.js";
import { isCoordinate, isStrength, normChoice, tomlTable } from "./shared.js";

const lineCamera = new Camera(false);
/** As in the lecture's [threshold] table. */
const isThresholdSize = between(0.1, 20);
/** Of the sliders, which keep their ranges while they move. */
let lineReach = 1;

/** @param {LineState} state */
function lineVerdict({ norm, fit, strength }) {
  if (!fit) return say("line_at_zero");
  if (!strength) return say("no_penalty");
  if (norm === "l2") return say("line_divided", brief(1 + strength));
  const [slope, charge] = [inked("loss", brief(2 * Math.abs(fit))), inked("l1", brief(strength))];
  return say(2 * Math.abs(fit) <= strength ? "line_stuck" : "line_free", slope, charge);
}

/** @type {(state: LineState, stage: Stage<LineState>) => Frame} */
function lineFrame({ fit }, stage) {
  const reach = 2.2 * Math.max(Math.abs(fit), lineReach / 3);
  const top = 0.8 * reach ** 2;
  const wanted = { left: -reach, right: reach, bottom: (-top * 76) / (stage.height - 76), top };
  return lineCamera.frame(stage, {
    subject: `${stage.height}`,
    wanted,
    needed: [
      [fit, 0],
      [0, fit ** 2],
    ],
  });
}

/** @type {View<LineState>} */
export const lineView = {
  rules: { norm: oneOf("l1", "l2"), fit: isCoordinate, strength: isStrength },

  open(values) {
    /** @type {LineState} */
    const state = { norm: "l1", ...lecture.line, ...values };
    lineReach = rangeTo(3 * (Math.abs(state.fit) || 1)).high;
    lineCamera.cut();
    return state;
  },

  scene(state, stage) {
    const { norm, fit, strength } = state;
    const { penalty, unitPenalty, solution } = curvesOf(state);
    const frame = lineFrame(state, stage);
    const step = roundUp(lineReach / 100);
    const strengths = rangeTo(Math.max(2.5 * lineReach, norm === "l2" ? 10 : 0));
    const side = fit < 0 ? 1 : -1;
    const arm = whereItLeaves(frame, penalty, 0, side, 0.45);
    /** @param {number} value */
    const setStrength = (value) =>
      stage.change({ strength: clamped(snapped(value, strengths.step), 0, strengths.high) });
    /** @type {Handle[]} */
    const handles = [
      {
        key: "fit",
        name: textOf(say("fit_handle")),
        at: frame.pixel([fit, 0]),
        value: fit,
        valueText: written(fit),
        drag: (pixel) => stage.change({ fit: snapped(frame.point(pixel)[0], step) }),
        nudge: (right, up) => stage.change({ fit: snapped(fit + (right + up) * step, step) }),
      },
      {
        key: "arm",
        name: textOf(say("arm_handle")),
        at: arm,
        value: strength,
        valueText: written(strength),
        drag: (pixel) => setStrength(frame.point(pixel)[1] / unitPenalty(frame.point(pixel)[0])),
        nudge: (right, up) => setStrength(strength + (right + up) * strengths.step),
      },
    ];
    return {
      marks: [
        ...lineMarks(state, frame),
        dots("dot", norm, [arm]),
        label(
          side > 0 ? "start" : "end",
          norm,
          shifted(arm, 20 * side, strength ? 12 : -22),
          say("penalty"),
        ),
      ],
      handles,
      press: () => handles[0],
      readout: [
        say("sum", inked("loss", say("line_loss")), inked(norm, say(`line_${norm}`))),
        inked(solution ? "text" : "zero", say("symbol_is", coefficientText(solution))),
      ],
      verdict: lineVerdict(state),
      controls: [
        normChoice(["l1", "l2"], norm, (name) => stage.change({ norm: name })),
        {
          type: "slider",
          key: "strength",
          name: say("strength"),
          ink: norm,
          value: strength,
          ...strengths,
          set: (value) => stage.change({ strength: value }),
        },
        {
          type: "slider",
          key: "fit",
          name: say("best_fit"),
          ink: "loss",
          value: fit,
          low: -lineReach,
          high: lineReach,
          step,
          set: (value) => stage.change({ fit: value }),
        },
      ],
    };
  },

  parameters({ fit, strength }) {
    if (![Math.abs(fit), strength].every(isThresholdSize)) return { refusal: say("refuse_line") };
    return { toml: tomlTable("threshold", { best_fit: fit, strength }), note: say("note_line") };
  },
};
