// Reports to a SCORM 1.2 learning management system, and resumes from what it has kept.
// The further clips are optional, so they count towards neither completion nor the score.
/** @import { Answer, Question } from "./types" */
import { answers, isRight } from "./answers.js";
import { questions } from "./cards.js";
import { times } from "./chapters.js";
import { part } from "./dom.js";
import { currentProgress, restoreProgress } from "./progress.js";
import { goTo, reel, video } from "./video.js";

/** @typedef {Record<string, (...given: string[]) => unknown>} Lms */

const SLICES = 200;
const SHARE_TO_COMPLETE = 0.9;
const SAVE_MILLISECONDS = 10_000;
const INTERACTION_TYPES = { choice: "choice", number: "numeric", point: "fill-in" };

/**
 * @param {Window & {API?: Lms}} frame
 * @returns {Lms | null}
 */
function findApi(frame) {
  try {
    if (frame.API) return frame.API;
  } catch {
    // A frame of another origin cannot be read, but the one above it may be ours.
  }
  const above = frame.parent === frame ? frame.opener : frame.parent;
  return above && findApi(above);
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((it) => String(Math.floor(it)).padStart(2, "0"))
    .join(":");
}

/**
 * A choice is a letter, and a number has no exponent.
 * @param {Question} question
 * @param {Answer} given
 */
function asResponse(question, given) {
  if (question.kind === "choice") return (10 + Number(given)).toString(36);
  const plain = { useGrouping: false, maximumFractionDigits: 7 };
  return [given]
    .flat()
    .map((it) => it.toLocaleString("en", plain))
    .join(", ");
}

/** @param {Lms} lms */
function connect(lms) {
  const get = (/** @type {string} */ name) => String(lms.LMSGetValue(`cmi.${name}`));
  /** @type {(name: string, value: string | number) => void} */
  const set = (name, value) => void lms.LMSSetValue(`cmi.${name}`, String(value));
  const kept = JSON.parse(get("suspend_data") || "{}");
  const watched = [...(kept.watched ?? "0".repeat(SLICES))].map(Number);
  const graded = questions.filter((it) => it.reel === 0);
  const isRecorded = !["browse", "review"].includes(get("core.lesson_mode"));
  let isComplete = ["completed", "passed", "failed"].includes(get("core.lesson_status"));
  let isOpen = true;

  function noteWatched() {
    if (reel !== 0) return;
    const slice = (/** @type {number} */ time) => Math.round((time / video.duration) * SLICES);
    for (let range = 0; range < video.played.length; range++) {
      watched.fill(1, slice(video.played.start(range)), slice(video.played.end(range)));
    }
  }

  function save() {
    if (!isOpen || !isRecorded) return;
    noteWatched();
    set("suspend_data", JSON.stringify({ watched: watched.join(""), ...currentProgress() }));
    set("core.lesson_location", times[0]);
    if (!isComplete) {
      isComplete = watched.filter(Boolean).length >= SHARE_TO_COMPLETE * SLICES;
      set("core.lesson_status", isComplete ? "completed" : "incomplete");
    }
    set("core.session_time", timespan(performance.now()));
    set("core.exit", "suspend");
    lms.LMSCommit("");
  }

  /** @param {Question} question */
  function reportAnswer(question) {
    const given = answers.get(question);
    if (given === undefined || !isOpen || !isRecorded) return;
    const interaction = `interactions.${Number(get("interactions._count")) || 0}`;
    set(`${interaction}.id`, `question-${questions.indexOf(question) + 1}`);
    set(`${interaction}.type`, INTERACTION_TYPES[question.kind]);
    set(`${interaction}.correct_responses.0.pattern`, asResponse(question, question.answer));
    set(`${interaction}.student_response`, asResponse(question, given));
    set(`${interaction}.result`, isRight(question) ? "correct" : "wrong");
    if (graded.includes(question)) {
      set("core.score.min", 0);
      set("core.score.max", 100);
      set("core.score.raw", Math.round((100 * graded.filter(isRight).length) / graded.length));
    }
    save();
  }

  restoreProgress(kept);
  times[0] = Number(get("core.lesson_location")) || 0;
  goTo({ reel: 0, time: times[0] });
  part("#unrecorded").hidden = isRecorded;
  save();

  // Browsers may drop requests made as a page closes, so progress is saved all along.
  setInterval(() => video.paused || save(), SAVE_MILLISECONDS);
  video.addEventListener("pause", save);
  video.addEventListener("timeupdate", noteWatched);
  document.addEventListener("answer", (event) => {
    if (event instanceof CustomEvent) reportAnswer(event.detail);
  });
  addEventListener("pagehide", () => {
    save();
    if (isOpen) lms.LMSFinish("");
    isOpen = false;
  });
}

const api = findApi(window);
if (api && String(api.LMSInitialize("")) === "true") connect(api);
else part("#unreported").hidden = false;
