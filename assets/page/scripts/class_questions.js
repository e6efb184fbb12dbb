// Shows the class a question, then its answer, then the picture again.
import { cardOf, questions, showAnswer } from "./cards.js";
import { announce, part } from "./dom.js";
import { notify } from "./notice.js";
import { isMoving, position, restOn, steps } from "./stepping.js";

/** @type {number[]} The question on show, and those that share its moment. */
let queue = [];

export const questionOnShow = () => questions[queue[0]];

/** Those before the next beat; failing that, the chapter's next ones, or its last. */
function nearestQuestions() {
  const { chapter } = steps[Math.max(position, 0)];
  const asking = steps.filter((it) => it.chapter === chapter && it.questions.length);
  const next = steps[position + 1];
  if (next?.questions.length) return next.questions;
  return (asking.find((it) => steps.indexOf(it) > position) ?? asking.at(-1))?.questions ?? [];
}

/** @param {number[]} indices */
export function showQuestions(indices) {
  queue = indices;
  const question = questionOnShow();
  for (const it of questions) cardOf(it).hidden = it !== question;
  if (question) showAnswer(question, undefined);
  part("#asked").hidden = !question;
  announce("step");
}

export function advanceQuestion() {
  const question = questionOnShow();
  if (!question) {
    if (isMoving) restOn(position);
    showQuestions(nearestQuestions());
    if (!queue.length) notify("This chapter has no question.");
  } else if (cardOf(question).dataset.result) showQuestions(queue.slice(1));
  else showAnswer(question, question.answer);
}
