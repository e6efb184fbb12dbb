// What the student has answered or skipped, on the cards and in the list. The first answer counts.
/** @import { Answer, Question } from "./types" */
import { cardOf, matches, questions, showAnswer } from "./cards.js";
import { all, announce, part } from "./dom.js";

/** @type {Map<Question, Answer>} */
export const answers = new Map();
/** @type {Set<Question>} */
export const skipped = new Set();
export const listed = all("#questions li button", HTMLElement);

/** @param {Question} question */
export function isRight(question) {
  const given = answers.get(question);
  return given !== undefined && matches(question, given);
}

/** @param {Question} question */
function resultOf(question) {
  if (answers.has(question)) return isRight(question) ? "Right" : "Wrong";
  return skipped.has(question) ? "Skipped" : "";
}

/** @param {Question[]} changed */
export function showAnswers(changed) {
  for (const question of changed) {
    const entry = listed[questions.indexOf(question)];
    showAnswer(question, answers.get(question));
    entry.dataset.result = resultOf(question).toLowerCase();
    part(".result", entry).textContent = resultOf(question);
    part(".continue", cardOf(question)).textContent = answers.has(question) ? "Continue" : "Skip";
  }
  for (const score of all("#score", HTMLElement)) {
    const text = `${questions.filter(isRight).length} right of ${answers.size} answered`;
    score.textContent = answers.size ? text : "";
  }
  for (const it of all("#forget", HTMLElement)) it.hidden = answers.size + skipped.size === 0;
}

/**
 * @param {Question} question
 * @param {Answer} given
 */
export function record(question, given) {
  answers.set(question, given);
  skipped.delete(question);
  showAnswers([question]);
  document.dispatchEvent(new CustomEvent("answer", { detail: question }));
  announce("progress-made");
}

/** @param {Question} question */
export function skip(question) {
  if (answers.has(question)) return;
  skipped.add(question);
  showAnswers([question]);
  announce("progress-made");
}
