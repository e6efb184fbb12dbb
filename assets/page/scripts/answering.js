// Takes an answer from a card: a choice, a typed number, or a point that is tapped or typed.
/** @import { Answer, Question } from "./types" */
import { cardOf, drawPoint } from "./cards.js";
import { all } from "./dom.js";

const DECIMAL = /^[-+]?(\d+\.?\d*|\d{1,3}(,\d{3})+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Reads 0.5, −2, 1/3 or 1,000. A decimal comma is refused, since 0,125 could be misread. */
function parseNumber(/** @type {string} */ typed) {
  const terms = typed.replaceAll("−", "-").split("/");
  const [top, bottom = 1] = terms.map((term) => {
    const isNumber = DECIMAL.test(term.trim()) && !/^\D*0+,/.test(term);
    return isNumber ? Number(term.replaceAll(",", "")) : Number.NaN;
  });
  return terms.length > 2 ? Number.NaN : top / bottom;
}

/**
 * @param {SVGSVGElement} plane
 * @param {MouseEvent} tap
 * @param {number} tolerance
 */
function pointAt(plane, tap, tolerance) {
  const { x, y } = new DOMPoint(tap.clientX, tap.clientY).matrixTransform(
    plane.getScreenCTM()?.inverse(),
  );
  const { left, top, span } = plane.dataset;
  const scale = Number(span) / plane.viewBox.baseVal.width;
  const decimals = Math.min(Math.max(Math.ceil(1 - Math.log10(tolerance)), 0), 15);
  const point = [Number(left) + x * scale, Number(top) - y * scale];
  return point.map((value) => Number(value.toFixed(decimals)));
}

/**
 * @param {Question} question
 * @param {(given: Answer) => void} accept is called only while the card has no answer
 */
export function takeAnswers(question, accept) {
  const card = cardOf(question);
  const inputs = all(".entry input", HTMLInputElement, card);
  const typed = () => inputs.map((input) => parseNumber(input.value));

  function check() {
    for (const input of inputs) {
      const isNumber = Number.isFinite(parseNumber(input.value));
      input.setCustomValidity(isNumber ? "" : "Type a number, such as 0.5, -2 or 1/3.");
    }
    drawPoint(card, typed());
  }

  for (const [index, choice] of all(".choice", HTMLElement, card).entries()) {
    choice.addEventListener("click", () => card.dataset.result || accept(index));
  }
  for (const plane of all(".plane", SVGSVGElement, card)) {
    plane.addEventListener("click", (tap) => {
      if (card.dataset.result) return;
      for (const [axis, value] of pointAt(plane, tap, question.tolerance).entries()) {
        inputs[axis].value = String(value);
      }
      check();
    });
  }
  for (const input of inputs) input.addEventListener("input", check);
  card.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!card.dataset.result) accept(question.kind === "point" ? typed() : typed()[0]);
  });
}
