// The two parts of the data's picture: the chart of paths, and a row for each feature.

/** @import { Point } from "../twin/planar.js" */
/** @import { Box, DataState, Mark, Stops } from "../types.js" */
import { arrow, dots, label, lines, rectangle } from "../drawing/marks.js";
import { cutTo, lecture, say } from "../lecture.js";
import { brief, coefficientText, multiples, roundUp } from "../numbers.js";

/** @type {(rows: number[][]) => number} */
const largestOf = (rows) => Math.max(...rows.flat().map(Math.abs));

/** @type {(box: Box, x: number) => Point[]} */
const fromTopToBottom = ({ top, bottom }, x) => [
  [x, top],
  [x, bottom],
];

/** @type {(box: Box, y: number) => Point[]} */
const fromSideToSide = ({ left, right }, y) => [
  [left, y],
  [right, y],
];

/** Where a strength is along the chart, in logarithms. @type {(stops: Stops, box: Box) => (strength: number) => number} */
export function acrossChart({ strengths }, { left, right }) {
  const [low, high] = [strengths[0], strengths[strengths.length - 1]];
  return (strength) => left + ((right - left) * Math.log(strength / low)) / Math.log(high / low);
}

/** `box` is in pixels. @type {(state: DataState, stops: Stops, stop: number, box: Box) => Mark[]} */
export function chartMarks({ norm, feature }, stops, stop, box) {
  const { strengths, coefficients } = stops;
  const across = acrossChart(stops, box);
  const [low, high] = [Math.min(0, ...coefficients.flat()), Math.max(0, ...coefficients.flat())];
  /** @param {number} value */
  const down = (value) => box.top + ((box.bottom - box.top) * (high - value)) / (high - low);
  /** @type {(row: number, column: number) => Point} */
  const at = (row, column) => [across(strengths[row]), down(coefficients[row][column])];
  const columns = [...coefficients[0].keys()];
  const paths = columns.map((column) => strengths.map((_, row) => at(row, column)));
  const [first, last] = [strengths[0], strengths[strengths.length - 1]].map((it) =>
    Math.log10(it * lecture.lossScale),
  );
  const powers = multiples(first, last, Math.ceil((70 * (last - first)) / (box.right - box.left)));
  const levels = multiples(low, high, roundUp((22 * (high - low)) / (box.bottom - box.top)));
  const x = across(strengths[stop]);
  const isOnTheRight = x > (box.left + box.right) / 2;
  /** @param {boolean} isZero */
  const beads = (isZero) =>
    columns.filter((it) => !coefficients[stop][it] === isZero).map((it) => at(stop, it));
  return [
    lines("", "grid", ...levels.map((level) => fromSideToSide(box, down(level)))),
    ...levels.map((level) => label("tick end", "quiet", [box.left - 6, down(level)], brief(level))),
    ...powers.map((power) =>
      label(
        "tick",
        "quiet",
        [across(10 ** power / lecture.lossScale), box.bottom + 16],
        brief(10 ** power),
      ),
    ),
    lines("path", norm, ...paths),
    lines("curve", "text", paths[feature]),
    lines("dashed", "text", [
      [x, box.top - 14],
      [x, box.bottom + 4],
    ]),
    dots("bead", norm, beads(false)),
    dots("bead", "text", [at(stop, feature)]),
    dots("bead wide", "zero", beads(true)),
    dots("dot", "text", [[x, box.top - 20]]),
    label(
      isOnTheRight ? "end" : "start",
      norm,
      [x + (isOnTheRight ? -24 : 24), box.top - 20],
      say("strength_is", brief(strengths[stop] * lecture.lossScale)),
    ),
  ];
}

/** @type {(state: DataState, stops: Stops, stop: number, labels: string[], box: Box) => Mark[]} */
export function rowMarks({ norm, feature }, stops, stop, labels, box) {
  const [coefficients, pulls] = [stops.coefficients[stop], stops.pulls[stop]];
  const [width, pitch] = [box.right - box.left, (box.bottom - box.top) / labels.length];
  const isNarrow = width < 560;
  const size = isNarrow ? "tick" : "small";
  const shares = isNarrow ? [0.33, 0.44, 0.69, 0.86] : [0.2, 0.36, 0.58, 0.81];
  const [namesEnd, barAxis, valuesEnd, pullAxis] = shares.map((share) => box.left + share * width);
  const [barRoom, pullRoom] = [barAxis - namesEnd - 8, box.right - pullAxis];
  const barScale = barRoom / largestOf(stops.coefficients);
  // The view closes in as the pulls fall, though more slowly, so they are still seen to fall.
  const gate = norm === "l1" ? stops.strengths[stop] : 0;
  const longest =
    norm === "l1" ? stops.strengths[stops.strengths.length - 1] : largestOf(stops.pulls);
  const pullScale = pullRoom / (Math.max(gate, largestOf([pulls])) ** 0.8 * longest ** 0.2);
  const [gateLeft, gateRight] = [pullAxis - gate * pullScale, pullAxis + gate * pullScale];
  const tick = gate || largestOf([pulls]);
  const gates = [
    rectangle("zone", "zero", [gateLeft, box.top], [gateRight, box.bottom]),
    lines("curve", "l1", fromTopToBottom(box, gateLeft), fromTopToBottom(box, gateRight)),
  ];
  const rows = labels.flatMap((name, row) => {
    const [y, value] = [box.top + (row + 0.5) * pitch, coefficients[row]];
    const half = Math.min(0.3 * pitch, 10);
    return [
      label(
        `${size} end`,
        value ? "text" : "quiet",
        [namesEnd, y],
        cutTo(name, Math.floor((namesEnd - box.left) / (isNarrow ? 6.6 : 8.4))),
      ),
      rectangle("bar", norm, [barAxis, y - half], [barAxis + value * barScale, y + half]),
      label(`${size} end`, "text", [valuesEnd, y], coefficientText(value)),
      arrow(value ? "" : "faint", "loss", [pullAxis, y], [pullAxis + pulls[row] * pullScale, y]),
    ];
  });
  const ticks = tick * pullScale > 16 ? [-tick, tick] : [tick];
  return [
    rectangle(
      "zone",
      "quiet",
      [box.left - 6, box.top + feature * pitch],
      [valuesEnd + 6, box.top + (feature + 1) * pitch],
    ),
    ...(gate ? gates : []),
    lines("axis", "quiet", fromTopToBottom(box, barAxis), fromTopToBottom(box, pullAxis)),
    label(size, norm, [barAxis, box.top - 16], say("coefficient")),
    label(size, "loss", [pullAxis, box.top - 16], say("pull")),
    ...ticks.map((it) =>
      label(
        "tick",
        gate ? "l1" : "quiet",
        [pullAxis + it * pullScale, box.bottom + 14],
        gate ? say(it < 0 ? "minus_gate" : "plus_gate") : brief(it * lecture.lossScale),
      ),
    ),
    ...rows,
  ];
}
