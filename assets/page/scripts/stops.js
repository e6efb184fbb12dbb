// Stops the video at each question, and plays the part that explains a wrong answer.
/** @import { Question } from "./types" */
import { takeAnswers } from "./answering.js";
import { answers, listed, record, skip, skipped } from "./answers.js";
import { cardOf, questions } from "./cards.js";
import { showVideo } from "./chapters.js";
import { all, announce, part } from "./dom.js";
import { forgetFullScreen, leaveFullScreen, restoreFullScreen } from "./full_screen.js";
import { ignoreStrayClicks } from "./shield.js";
import { canReach, goTo, onTick, place, play, ROUNDING, reel, video } from "./video.js";

const stopSwitches = all(".stops input", HTMLInputElement);
export let stopsAtQuestions = true;
/** @type {Question | null} */
let asking = null;
/** @type {Question | null} The question to come back to, once its explanation has been played. */
let explaining = null;
let playhead = 0;

/** @param {boolean} isOn */
export function setStops(isOn) {
  stopsAtQuestions = isOn;
  for (const it of stopSwitches) it.checked = isOn;
}

/** @param {Question | null} question */
function showCard(question) {
  if (question === asking) return;
  const hadFocus = asking && cardOf(asking).contains(document.activeElement);
  video.controls = !question; // they would cover the picture that the question is about
  if (hadFocus) video.focus({ preventScroll: true });
  asking = question;
  for (const it of questions) cardOf(it).hidden = it !== question;
  part(".theatre").classList.toggle("asking", Boolean(question));
  if (!question) forgetFullScreen();
  ignoreStrayClicks();
}

/** @param {Question} question */
async function ask(question) {
  video.pause();
  explaining = null;
  if (canReach(question.time)) video.currentTime = question.time;
  showCard(question);
  await leaveFullScreen();
  part("fieldset", cardOf(question)).focus({ preventScroll: true });
  showVideo();
  cardOf(question).scrollIntoView({ block: "nearest" });
}

/** @param {Question} question */
const isDue = (question) =>
  question.reel === reel &&
  playhead - ROUNDING <= question.time &&
  question.time <= video.currentTime &&
  !answers.has(question) &&
  !skipped.has(question);

/** @param {Question} question */
function carryOn(question) {
  restoreFullScreen();
  skip(question);
  showCard(null);
  showVideo();
  play();
}

/** @param {Question} question */
function explain(question) {
  const { explanation } = question;
  const wait = explanation.time - question.time;
  const comesNext = explanation.reel === reel && 0 <= wait && wait < 1;
  if (comesNext) return carryOn(question);
  showCard(null);
  showVideo();
  goTo(explanation, () => {
    explaining = question;
    play();
  });
}

for (const [index, question] of questions.entries()) {
  const card = cardOf(question);
  listed[index].addEventListener("click", () => {
    showVideo();
    goTo(question, () => ask(question));
  });
  part(".continue", card).addEventListener("click", () => carryOn(question));
  part(".explain", card).addEventListener("click", () => explain(question));
  takeAnswers(question, (given) => {
    record(question, given);
    ignoreStrayClicks();
    part(".continue", card).focus({ preventScroll: true });
    for (const it of [".onward", ".verdict"]) part(it, card).scrollIntoView({ block: "nearest" });
  });
}

for (const it of stopSwitches) {
  it.addEventListener("change", () => {
    setStops(it.checked);
    announce("progress-made");
  });
}

function noticeJump() {
  playhead = place().time;
  if (asking && (asking.reel !== reel || Math.abs(asking.time - playhead) > ROUNDING)) {
    showCard(null);
  }
  const span = explaining?.explanation;
  if (span && (span.reel !== reel || playhead < span.time - ROUNDING || playhead > span.end)) {
    explaining = null;
  }
}

video.addEventListener("seeking", noticeJump);
document.addEventListener("reel", noticeJump);
video.addEventListener("play", () => {
  if (video.paused || !asking) return;
  skip(asking);
  showCard(null);
});
onTick(() => {
  const returnTo = explaining;
  if (returnTo && (video.ended || video.currentTime >= returnTo.explanation.end)) {
    explaining = null;
    video.pause();
    goTo(returnTo, () => ask(returnTo));
  } else if (!video.paused) {
    const due = stopsAtQuestions && !explaining && questions.find(isDue);
    playhead = due ? due.time : video.currentTime;
    if (due) ask(due);
  }
});
