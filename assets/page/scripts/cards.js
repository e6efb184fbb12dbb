// The questions' cards: marks an answer, and shows it with its explanation.
/** @import { Answer, Question } from "./types" */
import { all, part, readJson } from "./dom.js";

/** @type {Question[]} */
export const questions = readJson("question-data");
const cards = all(".question", HTMLFormElement);

/** @param {Question} question */
export const cardOf = (question) => cards[questions.indexOf(question)];

/**
 * @param {Answer} first
 * @param {Answer} second
 */
function distance(first, second) {
  const [from, to] = [[first].flat(), [second].flat()];
  return Math.hypot(...from.map((value, axis) => value - to[axis]));
}

/**
 * The margin is for floating point, in which 0.4 − 0.3 exceeds 0.1.
 * @param {Question} question
 * @param {Answer} given
 */
export const matches = (question, given, expected = question.answer) =>
  distance(given, expected) <= question.tolerance * (1 + 1e-9);

/**
 * @param {HTMLElement} card
 * @param {number[]} point
 */
export function drawPoint(card, [x, y]) {
  const [plane] = all(".plane", SVGSVGElement, card);
  if (!plane) return;
  const { left, top, span } = plane.dataset;
  const scale = plane.viewBox.baseVal.width / Number(span);
  const [across, down] = [(x - Number(left)) * scale, (Number(top) - y) * scale];
  const isPlaced = Number.isFinite(across + down);
  plane.classList.toggle("placed", isPlaced);
  if (isPlaced) {
    plane.querySelector(".given")?.setAttribute("transform", `translate(${across} ${down})`);
  }
}

/**
 * @param {Question} question
 * @param {Answer} given
 */
function correction(question, given) {
  const [nearest] = question.mistakes
    .filter((it) => matches(question, given, it.answer))
    .sort((a, b) => distance(given, a.answer) - distance(given, b.answer));
  return nearest?.why ?? "";
}

/** @param {Question} question */
export function solutionOf(question) {
  const choice = all(".choice", HTMLElement, cardOf(question))[Number(question.answer)];
  return `The answer: ${(choice?.textContent ?? question.solution).replace(/\.$/, "")}.`;
}

/**
 * @param {Question} question
 * @param {Answer | undefined} given Nothing clears the card.
 */
export function showAnswer(question, given) {
  const card = cardOf(question);
  const isAnswered = given !== undefined;
  const isRight = isAnswered && matches(question, given);
  const values = isAnswered ? [given].flat() : [];
  const ifAnswered = (/** @type {string} */ text) => (isAnswered ? text : "");
  card.dataset.result = ifAnswered(isRight ? "right" : "wrong");
  for (const [index, choice] of all(".choice", HTMLElement, card).entries()) {
    const result = index === question.answer ? "right" : index === given ? "wrong" : "";
    choice.dataset.result = ifAnswered(result);
    choice.ariaDisabled = isAnswered ? "true" : null;
  }
  for (const [axis, input] of all(".entry input", HTMLInputElement, card).entries()) {
    input.value = String(values[axis] ?? "");
    input.readOnly = isAnswered;
  }
  drawPoint(card, values);
  const isWrong = isAnswered && !isRight;
  const verdict = part(".verdict", card);
  part(".opening", verdict).textContent = ifAnswered(isRight ? "Right." : "Not quite.");
  part(".mistake", verdict).textContent = isWrong ? correction(question, given) : "";
  part(".solution", verdict).textContent = ifAnswered(solutionOf(question));
  part(".why", verdict).textContent = ifAnswered(question.why);
}
