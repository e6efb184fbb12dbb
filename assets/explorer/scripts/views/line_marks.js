// The curves of one coefficient: loss, penalty and their total.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Point } from "../twin/planar.js" */
/** @import { LineState, Mark } from "../types.js" */
import { keptInView } from "../drawing/camera.js";
import { dots, glowing, label, lines, sampled, shifted } from "../drawing/marks.js";
import { say } from "../lecture.js";
import { brief } from "../numbers.js";
import { normNamed } from "../twin/norms.js";
import { penalized, roundBowl } from "../twin/solve.js";

/** @param {LineState} state */
export function curvesOf({ norm: name, fit, strength }) {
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
export function whereItLeaves(frame, curve, x, side, share) {
  const end = share * (side > 0 ? frame.right : frame.left);
  const along = sampled(600, (part) => [x + part * (end - x), curve(x + part * (end - x))]);
  return frame.pixel(along.find(([, y]) => y >= share * frame.top) ?? along[600]);
}

/** @type {(state: LineState, frame: Frame) => Mark[]} */
export function lineMarks(state, frame) {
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
    ...glowing(ink, lowest),
    dots("dot", "text", [bestFit]),
    label(
      "",
      "text",
      keptInView(frame, shifted(bestFit, 0, 48), 16),
      say("best_fit_is", brief(fit)),
    ),
  ];
}
