// The table of a parameters file that makes the lecture draw what the plane shows.

/** @import { PlaneState, View } from "../types.js" */
import { cutTo, lecture, say } from "../lecture.js";
import { between, significant } from "../numbers.js";
import { descentParameters } from "./descent_parameters.js";
import { problemOf } from "./problem.js";
import { coordinateInLimits, isSimulationRadius, tomlTable } from "./shared.js";

/** The limits of the lecture's tables. */
const isPositive = between(lecture.limits.smallest, lecture.limits.largest);
const FEWEST_TRIALS = 50;
const FARTHEST_FROM_SQUARE = 10;

/** Dividing the loss by a power of ten brings it within the limits, and moves no contact. @param {PlaneState} state */
function bowlInLimits(state) {
  const steepest = Math.max(state.a, state.b, Math.abs(state.c));
  const fits = [state.a, state.b, steepest].every(isPositive);
  const divisor = fits ? 1 : 10 ** Math.ceil(Math.log10(steepest / 1000));
  const [a, b, c] = [state.a, state.b, state.c].map((it) =>
    fits ? it : significant(it / divisor),
  );
  const center = [state.x, state.y].map(coordinateInLimits);
  return { bowl: { a, b, c: coordinateInLimits(c), center }, fits, divisor };
}

/** A table's names may be longer than typed ones. @param {PlaneState} state */
function namesInLimits({ named }) {
  const { names, target, limits } = lecture;
  const short = names?.map((name) => cutTo(name, limits.name));
  if (!short || (named === "no" && lecture.isStandardized)) return {};
  return {
    names: short[0] === short[1] ? ["feature 1", "feature 2"] : short,
    ...(target && { target: cutTo(target, limits.name) }),
  };
}

/** @type {View<PlaneState>["parameters"]} */
export function planeParameters(state) {
  const { norm, solution } = problemOf(state);
  // Rounding a radius that follows a strength could move the contact off a corner, so it is whole.
  const { radius } = solution;
  if (state.show === "rain") {
    if (state.field !== lecture.rain.field || !isSimulationRadius(radius))
      return { refusal: say("refuse_rain") };
    const trials = Math.max(state.drops, FEWEST_TRIALS);
    return { toml: tomlTable("simulation", { radius, trials }), note: say("note_rain") };
  }
  if (!isPositive(radius)) return { refusal: say("refuse_radius") };
  const { bowl, fits, divisor } = bowlInLimits(state);
  if (state.norm === "max") {
    const distance = significant(norm.size([state.x, state.y]) / radius, 8);
    if (distance <= 1 || distance > FARTHEST_FROM_SQUARE) return { refusal: say("refuse_square") };
    return { toml: tomlTable("max_norm", { ...bowl, radius }), note: say("note_max") };
  }
  const { features, plane } = lecture;
  const keys = /** @type {const} */ (["a", "b", "c", "x", "y"]);
  const isTheTables = features && keys.every((key) => state[key] === plane[key]);
  const run =
    state.show === "descent" ? descentParameters(state, radius, isTheTables ? 1 : divisor) : null;
  if (run && "refusal" in run) return run;
  const notes = Object.entries({
    note_example: true,
    note_features: lecture.isStandardized && !isTheTables,
    note_scaled: !fits && !isTheTables,
    note_net: state.norm === "net",
    note_descent: run,
    note_unmatched: run && !run.isMatched,
  });
  const example = isTheTables ? { features } : { ...bowl, ...namesInLimits(state) };
  return {
    toml: tomlTable("example", { ...example, radius }) + (run ? `\n${run.toml}` : ""),
    note: notes.flatMap(([key, applies]) => (applies ? [...say(key), { text: " " }] : [])),
  };
}
