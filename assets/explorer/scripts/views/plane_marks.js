// The parts of the plane's picture: grid, ball, contours, contact and wedges.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Norm } from "../twin/norms.js" */
/** @import { Bowl, Point } from "../twin/planar.js" */
/** @import { Mark, PlaneState } from "../types.js" */
/** @import { Problem } from "./problem.js" */
import { isInView } from "../drawing/camera.js";
import { label, lines, sampled, shape, shifted } from "../drawing/marks.js";
import { say } from "../lecture.js";
import { brief, multiples, roundUp } from "../numbers.js";
import { axesOf } from "../twin/planar.js";
import { constrained, roundBowl, wedges } from "../twin/solve.js";

const BANDS = 5;

/** @type {(frame: Frame, names: string[], radius: number) => {under: Mark[], ticks: Mark[], over: Mark[]}} */
export function gridMarks(frame, names, radius) {
  const { width, height } = frame;
  const step = roundUp(50 / frame.scale);
  const [xs, ys] = [
    multiples(frame.left, frame.right, step),
    multiples(frame.bottom, frame.top, step),
  ];
  /** @type {(x: number) => Point[]} */
  const upright = (x) => [frame.pixel([x, frame.top]), frame.pixel([x, frame.bottom])];
  /** @type {(y: number) => Point[]} */
  const level = (y) => [frame.pixel([frame.left, y]), frame.pixel([frame.right, y])];
  const [left, down] = frame.pixel([0, 0]);
  const isClear = (/** @type {Point} */ [x, y]) =>
    x > 20 && x < width - 20 && y > 44 && y < height - 10;
  const xTicks = xs.filter((x) => x && isClear(frame.pixel([x, 0])));
  const yTicks = ys.filter((y) => y && isClear(frame.pixel([0, y])));
  /** A number at the ball's edge steps outside it. @param {number} value */
  const aside = (value) =>
    Math.abs(Math.abs(value) - radius) * frame.scale < 14 ? 11 * Math.sign(value) : 0;
  return {
    under: [
      lines("", "grid", ...xs.map(upright), ...ys.map(level)),
      lines("axis", "quiet", upright(0), level(0)),
    ],
    ticks: [
      ...xTicks.map((x) =>
        label("tick", "quiet", shifted(frame.pixel([x, 0]), aside(x), 14), brief(x)),
      ),
      ...yTicks.map((y) =>
        label("tick end", "quiet", shifted(frame.pixel([0, y]), -7, -aside(y)), brief(y)),
      ),
    ],
    over: [
      label("end", "quiet", [width - 12, down - 18], say("first_axis", names[0])),
      label(
        left > width / 3 ? "end" : "start",
        "quiet",
        [left + (left > width / 3 ? -10 : 10), 22],
        say("second_axis", names[1]),
      ),
    ],
  };
}

/** @type {(frame: Frame, norm: Norm, radius: number, ink: string) => Mark} */
export function ballMark(frame, norm, radius, ink) {
  // The nearest points of the ball to a ring round it, which include every corner.
  const outline = sampled(160, (turn) => {
    const angle = 2 * Math.PI * turn;
    const ring = roundBowl([1.5 * radius * Math.cos(angle), 1.5 * radius * Math.sin(angle)]);
    return frame.pixel(constrained(ring, norm, radius).point);
  });
  return shape("ball", ink, outline);
}

/** @type {(frame: Frame, bowl: Bowl, loss: number) => Point[]} */
export function contour(frame, bowl, loss) {
  const { steep, flat, angle } = axesOf(bowl);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return sampled(144, (turn) => {
    const u = Math.sqrt(Math.max(loss, 0) / steep) * Math.cos(2 * Math.PI * turn);
    const v = Math.sqrt(Math.max(loss, 0) / flat) * Math.sin(2 * Math.PI * turn);
    return frame.pixel([bowl.x + cos * u - sin * v, bowl.y + sin * u + cos * v]);
  });
}

/** Faint bands up to the contour of `loss`. @type {(frame: Frame, bowl: Bowl, loss: number, kind?: string) => Mark[]} */
export function bandMarks(frame, bowl, loss, kind = "band") {
  return Array.from({ length: BANDS }, (_, band) =>
    shape(kind, "loss", contour(frame, bowl, loss * ((band + 1) / BANDS) ** 2)),
  );
}

/** @type {(state: PlaneState, point: Point) => boolean} */
export const isTie = ({ norm }, [x, y]) => norm === "max" && Math.abs(x) === Math.abs(y);

/** The nearest place at which no axis strikes through a label. @type {(frame: Frame, pixel: Point) => Point} */
function offTheAxes(frame, [x, y]) {
  const [left, down] = frame.pixel([0, 0]);
  return [Math.abs(x - left) < 40 ? left + 40 : x, Math.abs(y - down) < 18 ? down + 18 : y];
}

/** @type {(frame: Frame, state: PlaneState, problem: Problem) => Mark[]} */
export function wedgeMarks(frame, state, { bowl, norm, solution }) {
  const ink = state.norm === "max" ? "other_norm" : "zero";
  const far = (4 * (frame.width + frame.height)) / frame.scale;
  return wedges(bowl, norm, solution.radius).flatMap(({ corner, borders }, index) => {
    const [first, last = first] = borders;
    const between = Math.hypot(first[0] + last[0], first[1] + last[1]);
    /** @type {Point} */
    const middle = [(first[0] + last[0]) / between, (first[1] + last[1]) / between];
    /** @type {(way: Point, distance: number) => Point} */
    const out = (way, distance) =>
      frame.pixel([corner[0] + distance * way[0], corner[1] + distance * way[1]]);
    const wedge = shape("wedge", ink, [
      frame.pixel(corner),
      ...[first, middle, last].map((way) => out(way, far)),
    ]);
    const center = frame.pixel([bowl.x, bowl.y]);
    const places = [0.42, 0.34, 0.26, 0.18].map((share) =>
      offTheAxes(frame, out(middle, (share * Math.min(frame.width, frame.height)) / frame.scale)),
    );
    const place = places.find(
      (it) => isInView(frame, it, 36) && Math.hypot(it[0] - center[0], it[1] - center[1]) > 120,
    );
    const words = say(
      state.norm === "max" ? "tie" : index % 2 ? "first_is_zero" : "second_is_zero",
    );
    return place ? [wedge, label("", ink, place, words)] : [wedge];
  });
}
