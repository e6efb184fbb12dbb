// The table's paths. The strength moves between stops that regmath solved, so nothing is estimated.

/** @import { DataState, Handle, Size, TablePaths, View } from "../types.js" */
import { inked, lecture, say, textOf } from "../lecture.js";
import { clamped, counted, countTo, oneOf, written } from "../numbers.js";
import { acrossChart, chartMarks, rowMarks } from "./data_marks.js";
import { isStrength, normChoice, tomlTable } from "./shared.js";

/** @type {(values: number[], wanted: number) => number} */
function indexNearest(values, wanted) {
  const gaps = values.map((value) => Math.abs(value - wanted));
  return gaps.indexOf(Math.min(...gaps));
}

/** In pixels, so `top` is less than `bottom`. @param {Size} size @param {number} rows */
function dataLayout({ width, height }, rows) {
  const margin = width < 600 ? 12 : 28;
  const rowsTop = height - 32 - Math.min(34 * rows, Math.max(0.46 * height, 20 * rows));
  return {
    chart: { left: margin + 40, right: width - margin - 12, top: 48, bottom: rowsTop - 62 },
    table: { left: margin, right: width - margin - 6, top: rowsTop, bottom: height - 32 },
  };
}

/** @type {(paths: TablePaths) => View<DataState>} */
export const dataView = (paths) => ({
  rules: {
    norm: oneOf("l1", "l2"),
    strength: isStrength,
    feature: countTo(paths.labels.length - 1),
  },
  open: (values) => ({ norm: "l1", strength: paths.strength, feature: 0, ...values }),
  leastHeight: 260 + 20 * paths.labels.length,

  scene(state, stage) {
    const { labels } = paths;
    const stops = paths[state.norm];
    const { strengths } = stops;
    const stop = indexNearest(strengths, state.strength);
    const [shown, kept] = [strengths[stop] * lecture.lossScale, stops.kept[stop]];
    const { chart, table } = dataLayout(stage, labels.length);
    const places = strengths.map(acrossChart(stops, chart));
    /** @param {number} index */
    const goTo = (index) =>
      stage.change({ strength: strengths[clamped(index, 0, strengths.length - 1)] });
    /** @type {Handle} */
    const cursor = {
      key: "cursor",
      name: textOf(say("cursor_handle")),
      at: [places[stop], chart.top - 20],
      value: shown,
      valueText: written(shown),
      drag: ([x]) => goTo(indexNearest(places, x)),
      nudge: (right, up) => goTo(stop + right + up),
    };
    const rows = labels.map((name, row) => {
      const [value, pull] = [stops.coefficients[stop][row], stops.pulls[stop][row]];
      return textOf(say("row", name, written(value), written(pull * lecture.lossScale)));
    });
    const sum = lecture.lossScale > 1 ? "summed" : "mean";
    return {
      marks: [
        ...chartMarks(state, stops, stop, chart),
        ...rowMarks(state, stops, stop, labels, table),
      ],
      handles: [cursor],
      press([, y]) {
        if (y < table.top - 30) return cursor;
        const share = (y - table.top) / (table.bottom - table.top);
        if (share >= 0 && share < 1) stage.change({ feature: Math.floor(share * labels.length) });
        return undefined;
      },
      readout: [
        say("kept", inked(state.norm, counted(kept)), counted(paths.count)),
        say(
          "pull_on",
          labels[state.feature],
          inked("loss", written(stops.pulls[stop][state.feature] * lecture.lossScale)),
        ),
      ],
      verdict: [
        ...say(`data_${state.norm}`),
        ...say(
          "data_source",
          paths.name,
          paths.target,
          counted(paths.rows),
          say(`${sum}_${paths.task}`),
        ),
        ...(labels.length < paths.count ? say("data_some", counted(labels.length)) : []),
      ],
      description: rows.join(" "),
      controls: [
        normChoice(["l1", "l2"], state.norm, (norm) => stage.change({ norm })),
        {
          type: "slider",
          key: "strength",
          name: say("strength"),
          ink: state.norm,
          value: shown,
          low: 0,
          high: strengths.length - 1,
          step: 1,
          scale: { position: stop, valueAt: (index) => strengths[index] * lecture.lossScale },
          set: (value) => goTo(indexNearest(strengths, value / lecture.lossScale)),
        },
        {
          type: "menu",
          key: "feature",
          name: say("follow"),
          value: String(state.feature),
          options: labels.map((text, index) => ({ value: String(index), name: [{ text }] })),
          set: (value) => stage.change({ feature: Number(value) }),
        },
      ],
    };
  },

  parameters({ norm, strength }) {
    const accepted = paths.copies.filter((it) => it !== null);
    if (!accepted.length) return { refusal: say("refuse_tied") };
    if (norm === "l2") return { refusal: say("refuse_ridge") };
    const copy = paths.copies[indexNearest(paths.l1.strengths, strength)];
    if (copy === null) {
      const ends = [Math.min(...accepted), Math.max(...accepted)];
      return { refusal: say("refuse_data", ...ends.map((it) => written(it * lecture.lossScale))) };
    }
    const summed = lecture.lossScale > 1 ? say("note_summed", counted(lecture.lossScale)) : [];
    return {
      toml: tomlTable("data", { lasso_strength: copy }),
      note: [...say("note_data"), ...summed],
    };
  },
});
