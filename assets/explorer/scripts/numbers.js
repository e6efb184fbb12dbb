// Writes numbers, and picks round ones.

/** @import { Piece } from "./types.js" */
import { inked } from "./lecture.js";

const THREE_DIGITS = new Intl.NumberFormat("en", {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});
const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Only a true zero is written "0". @type {(value: number) => string} */
export function written(value) {
  const size = Math.abs(value);
  if (value < 0) return `−${written(size)}`;
  if (size === 0) return "0";
  if (size === Infinity) return "∞";
  if (size >= 1e-4 && size < 1e7) return (size < 1000 ? THREE_DIGITS : WHOLE).format(size);
  const [mantissa, exponent] = size.toExponential(1).split("e");
  const power = exponent.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
  return `${mantissa}×10${power.replace("-", "⁻").replace("+", "")}`;
}

/** Without trailing zeros. @type {(value: number) => string} */
export const brief = (value) => written(value).replace(/\.0+(?!\d)|(\.\d*[1-9])0+(?!\d)/, "$1");

/** @type {(count: number) => string} */
export const counted = (count) => WHOLE.format(count);

/** @type {(value: number) => Piece[]} */
export const coefficientText = (value) => inked(value ? "text" : "zero", written(value));

/** @type {(value: number, digits?: number) => number} */
export const significant = (value, digits = 12) => Number(value.toPrecision(digits));

/** @type {(value: number, step: number) => number} */
export const snapped = (value, step) => significant(Math.round(value / step) * step);

/** @type {(value: number, low: number, high: number) => number} */
export const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

/** The next 1, 2 or 5 times a power of ten. @type {(size: number) => number} */
export function roundUp(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return significant(power * ([1, 2, 5].find((it) => it * power >= size * (1 - 1e-9)) ?? 10));
}

/** @type {(low: number, high: number, step: number) => number[]} */
export function multiples(low, high, step) {
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, index) => significant((first + index) * step));
}

/** A slider's range from 0 that reaches this far. @param {number} reach */
export function rangeTo(reach) {
  const step = roundUp(reach / 200);
  return { low: 0, high: significant(Math.ceil(reach / step / 10) * step * 10), step };
}

/** @type {(low: number, high: number) => (value: unknown) => boolean} */
export const between = (low, high) => (value) =>
  typeof value === "number" && value >= low && value <= high;

/** @type {(most: number) => (value: unknown) => boolean} */
export const countTo = (most) => (value) => Number.isInteger(value) && between(0, most)(value);

/** @type {(...options: unknown[]) => (value: unknown) => boolean} */
export const oneOf =
  (...options) =>
  (value) =>
    options.includes(value);
