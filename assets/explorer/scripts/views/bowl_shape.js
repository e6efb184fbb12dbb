// Stretches and tilts the bowl, by a grip on its long axis or by sliders. Its depth is kept.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Bowl, Point } from "../twin/planar.js" */
/** @import { Handle, PlaneState, Slider, Stage } from "../types.js" */
import { isInView } from "../drawing/camera.js";
import { say, textOf } from "../lecture.js";
import { brief, clamped, roundUp, significant, snapped } from "../numbers.js";
import { axesOf } from "../twin/planar.js";

const LONGEST = 10;
const GRIP_PIXELS = 46;
const DEGREE = Math.PI / 180;
/** The grip's direction. A round bowl has none of its own, and a long one has two. */
let gripTilt = 0;

/** How many times longer than wide a contour is, and the long axis's degrees. @param {Bowl} bowl */
function shapeOf(bowl) {
  const { steep, flat, angle } = axesOf(bowl);
  const stretch = Math.sqrt(steep / flat);
  const along = angle / DEGREE + 90;
  const tilt = stretch > 1.001 ? along + 180 * Math.round((gripTilt - along) / 180) : gripTilt;
  return { stretch, tilt, depth: Math.sqrt(steep * flat) };
}

/** @param {Bowl} bowl @param {Stage<PlaneState>} stage */
function reshaper(bowl, stage) {
  const { depth } = shapeOf(bowl);
  /** @type {(stretch: number, tilt: number) => void} */
  return (stretch, tilt) => {
    gripTilt = tilt;
    const ratio = clamped(stretch, 1, LONGEST);
    const [flat, steep] = [depth / ratio, depth * ratio];
    const [cos, sin] = [Math.cos(tilt * DEGREE), Math.sin(tilt * DEGREE)];
    stage.change({
      a: significant(flat * cos ** 2 + steep * sin ** 2, 5),
      b: significant(flat * sin ** 2 + steep * cos ** 2, 5),
      c: snapped(2 * (flat - steep) * sin * cos, Math.max(roundUp(depth / 2e4), 1e-4)),
    });
  };
}

/** @type {(frame: Frame, bowl: Bowl, stage: Stage<PlaneState>) => Handle} */
export function gripHandle(frame, bowl, stage) {
  const [{ stretch, tilt }, reshape] = [shapeOf(bowl), reshaper(bowl, stage)];
  const [x, y] = frame.pixel([bowl.x, bowl.y]);
  const growth = Math.min(frame.width, frame.height) < 450 ? 0.35 : 0.6; // a phone has less room
  const length = GRIP_PIXELS * Math.min(stretch, LONGEST) ** growth;
  /** @type {Point[]} */
  const ends = [length, -length].map((it) => [
    x + it * Math.cos(tilt * DEGREE),
    y - it * Math.sin(tilt * DEGREE),
  ]);
  return {
    key: "grip",
    name: textOf(say("grip_handle")),
    at: ends.find((it) => isInView(frame, it, 8)) ?? ends[0],
    value: stretch,
    valueText: textOf(say("grip_is", brief(stretch), brief(Math.round(tilt)))),
    /** @param {Point} pixel */
    drag([toX, toY]) {
      const pulled = (Math.hypot(toX - x, toY - y) / GRIP_PIXELS) ** (1 / growth);
      reshape(snapped(pulled, 0.05), Math.round(Math.atan2(y - toY, toX - x) / DEGREE));
    },
    nudge: (right, up) => reshape(snapped(stretch + up / 10, 0.05), Math.round(tilt) - 3 * right),
  };
}

/** @type {(bowl: Bowl, stage: Stage<PlaneState>) => Slider[]} */
export function shapeSliders(bowl, stage) {
  const [{ stretch, tilt }, reshape] = [shapeOf(bowl), reshaper(bowl, stage)];
  const rounded = Math.round(tilt);
  const upright = Math.abs(rounded) <= 90 ? rounded : rounded - 180 * Math.round(rounded / 180);
  const common = /** @type {const} */ ({ type: "slider", ink: "loss" });
  return [
    {
      ...common,
      key: "stretch",
      name: say("stretch"),
      value: significant(stretch, 3),
      low: 1,
      high: LONGEST,
      step: 0.05,
      set: (value) => reshape(value, tilt),
    },
    {
      ...common,
      key: "tilt",
      name: say("tilt"),
      value: upright,
      low: -90,
      high: 90,
      step: 1,
      set: (value) => reshape(stretch, value),
    },
  ];
}
