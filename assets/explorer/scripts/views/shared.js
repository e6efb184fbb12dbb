// What more than one view needs.

/** @import { NormName } from "../twin/norms.js" */
/** @import { Choice } from "../types.js" */
import { lecture, NORM_INKS, say } from "../lecture.js";
import { between } from "../numbers.js";

export const isStrength = between(0, 1e15);

/** As in the lecture's [simulation] table. */
export const isSimulationRadius = between(1, 5);

export const isCoordinate = between(-lecture.limits.largest, lecture.limits.largest);

/** A parameters file takes no coordinate that is almost 0. @param {number} value */
export const coordinateInLimits = (value) =>
  Math.abs(value) < lecture.limits.smallest ? 0 : value;

/** @type {<Name extends NormName>(names: Name[], value: Name, set: (name: Name) => void) => Choice} */
export function normChoice(names, value, set) {
  const options = names.map((name) => ({
    value: name,
    name: say(`${name}_name`),
    ink: NORM_INKS[name],
  }));
  return { type: "choice", key: "norm", name: say("penalty"), value, options, set };
}

/** @type {(table: string, values: Record<string, unknown>) => string} */
export function tomlTable(table, values) {
  // These numbers and strings are written alike in JSON and TOML, but for one control character.
  /** @type {(value: unknown) => string} */
  const literal = (value) =>
    Array.isArray(value)
      ? `[${value.map(literal).join(", ")}]`
      : JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  const rows = Object.entries(values).map(([key, value]) => `${key} = ${literal(value)}\n`);
  return `[${table}]\n${rows.join("")}`;
}
