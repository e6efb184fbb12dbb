// The table of a parameters file that makes the lecture draw what the plane shows.

/** @import { PlaneState, View } from "../types.js" */
import { lecture, say } from "../lecture.js";
import { between, significant } from "../numbers.js";
import { problemOf } from "./problem.js";
import { isPositive, tomlTable } from "./shared.js";

/** The limits of the lecture's [simulation] and [max_norm] tables. */
const isSimulationRadius = between(1, 5);
const FEWEST_TRIALS = 50;
const FARTHEST_FROM_SQUARE = 10;

/** @type {NonNullable<View<PlaneState>["parameters"]>} */
export function planeParameters(state) {
  const { a, b, c, x, y } = state;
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
  const bowl = { a, b, c, center: [x, y], radius };
  if (state.norm === "max") {
    const distance = significant(norm.size([x, y]) / radius, 8);
    if (distance <= 1 || distance > FARTHEST_FROM_SQUARE) return { refusal: say("refuse_square") };
    return { toml: tomlTable("max_norm", bowl), note: say("note_max") };
  }
  const toml = tomlTable("example", { ...bowl, names: lecture.names, target: lecture.target });
  const notes = [
    "note_example",
    ...(state.norm === "net" ? ["note_net"] : []),
    ...(state.show === "descent" ? ["note_descent"] : []),
  ];
  return { toml, note: notes.flatMap((key) => [...say(key), { text: " " }]) };
}
