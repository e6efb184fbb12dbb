// One coefficient: loss, penalty and their total, whose minimum drops into the kink.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Point } from "../twin/planar.js" */
/** @import { Handle, LineState, Mark, Stage, View } from "../types.js" */
import { Camera, keptInView } from "../drawing/camera.js";
import { dots, glowing, label, lines, sampled, shifted } from "../drawing/marks.js";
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
import { normNamed } from "../twin/norms.js";
import { penalized, roundBowl } from "../twin/solve.js";
import { isCoordinate, isStrength, normChoice, tomlTable } from "./shared.js";

const lineCamera = new Camera(false);
/** As in the lecture's [threshold] table. */
const isThresholdSize = between(0.1, 20);
/** Of the sliders, which keep their ranges while they move. */
let lineReach = 1;

/** @param {LineState} state */
function curvesOf({ norm: name, fit, strength }) {
  const [norm, bowl] = [normNamed(name), roundBowl([fit, 0])];
  /** @param {number} x */
  const loss = (x) => (x - fit) ** 2;
  /** @param {number} x */
  const unitPenalty = (x) => norm.penalty([x, 0]);
  /** @param {number} x */
  const penalty = (x) => strength * unitPenalty(x);
  /** @param {number} x */
  const total = (x) => loss(x) + penalty(x);
  return { loss, unitPenalty, penalty, total, solution: penalized(bowl, norm, strength).point[0] };
}

/**
 * From `x`, the first pixel at which a curve reaches a share of the way to the frame's edge.
 * @type {(frame: Frame, curve: (x: number) => number, x: number, side: number, share: number) => Point}
 */
function whereItLeaves(frame, curve, x, side, share) {
  const end = share * (side > 0 ? frame.right : frame.left);
  const along = sampled(600, (part) => [x + part * (end - x), curve(x + part * (end - x))]);
  return frame.pixel(along.find(([, y]) => y >= share * frame.top) ?? along[600]);
}

/** @type {(state: LineState, frame: Frame) => Mark[]} */
function lineMarks(state, frame) {
  const { norm, fit, strength } = state;
  const { loss, penalty, total, solution } = curvesOf(state);
  const [origin, bestFit] = [frame.pixel([0, 0]), frame.pixel([fit, 0])];
  const lowest = frame.pixel([solution, total(solution)]);
  const [side, ink] = [fit < 0 ? -1 : 1, solution ? "text" : "zero"];
  /** Each half starts at zero, so the kink is sharp. @param {(x: number) => number} curve */
  const graph = (curve) =>
    [frame.left, frame.right].map((end) =>
      sampled(120, (part) =>
        frame.pixel([end * part ** 2, Math.min(curve(end * part ** 2), 50 * frame.top)]),
      ),
    );
  /** @type {(key: string, ink: string, at: Point, way: number) => Mark} */
  const name = (key, ink, at, way) =>
    label(way > 0 ? "start" : "end", ink, shifted(at, 14 * way, 12), say(key));
  const half = Math.min(strength / 2, frame.right - frame.left);
  const ends = [-1, 1].flatMap((way) => {
    const end = frame.pixel([way * half, 0]);
    const isClear = [origin, bestFit].every(([x]) => Math.abs(end[0] - x) > 30);
    const place = keptInView(frame, shifted(end, 0, 24));
    return isClear
      ? [label("small", "zero", place, say(way < 0 ? "minus_half" : "plus_half"))]
      : [];
  });
  const deadZone = lines("dead-zone", "zero", [frame.pixel([-half, 0]), frame.pixel([half, 0])]);
  return [
    lines(
      "axis",
      "quiet",
      [
        [0, origin[1]],
        [frame.width, origin[1]],
      ],
      [origin, [origin[0], 0]],
    ),
    label("end", "quiet", [frame.width - 14, origin[1] - 18], say("symbol")),
    ...(norm === "l1" ? [deadZone, ...ends] : []),
    lines("curve", "loss", ...graph(loss)),
    lines("curve", norm, ...graph(penalty)),
    lines("curve bold", "text", ...graph(total)),
    lines("dashed", ink, [lowest, [lowest[0], origin[1]]]),
    name("loss", "loss", shifted(whereItLeaves(frame, loss, fit, side, 0.95), 0, -28), -side),
    name("total", "text", whereItLeaves(frame, total, solution, side, 0.9), -side),
    label("", solution ? "quiet" : "zero", shifted(origin, 0, 24), "0"),
    ...glowing("solution", ink, lowest),
    dots("dot", "text", [bestFit]),
    label(
      "",
      "text",
      keptInView(frame, shifted(bestFit, 0, 48), 16),
      say("best_fit_is", brief(fit)),
    ),
  ];
}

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
