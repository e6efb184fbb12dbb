// The speaker's window: the words, the next beat and the time.
import { solutionOf } from "./cards.js";
import { questionOnShow } from "./class_questions.js";
import { one, part } from "./dom.js";
import { notify } from "./notice.js";
import { isMoving, position, steps } from "./stepping.js";
import { place } from "./video.js";

const notesTemplate = one("#notes", HTMLTemplateElement);
const notes = part("main", document.importNode(notesTemplate.content, true));
/** @type {number | undefined} */
let startedAt;

/** @type {(name: string, text: string) => void} */
function note(name, text) {
  const field = notes.querySelector(`.${name}`);
  if (field && field.textContent !== text) field.textContent = text;
}

/** @param {number} seconds */
const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

function writeNotes() {
  const [step, next] = [steps[position], steps[position + 1]];
  const question = questionOnShow();
  if (step) startedAt ??= Date.now();
  const left = isMoving ? `playing, ${Math.ceil(step.rest - place().time)} s left` : "resting";
  note("chapter", step?.title ?? document.title);
  note("state", step ? `Beat ${position + 1} of ${steps.length}, ${left}` : "Not started");
  note("words", step?.words ?? "");
  note("answer", question ? `${solutionOf(question)} ${question.why}` : "");
  note("due", next?.questions.length && !question ? "A question comes first: press Q." : "");
  note("next-title", next && next.chapter !== step?.chapter ? `Next: ${next.title}` : "Next");
  note("next-shows", next?.shows ?? "");
  note("next-words", next?.words ?? "The end.");
  note("elapsed", minutes((Date.now() - (startedAt ?? Date.now())) / 1000));
  note("clock", new Date().toLocaleTimeString([], { timeStyle: "short" }));
}

/**
 * A blank window is filled from this one, since two pages opened from disk cannot share anything.
 * @param {(event: KeyboardEvent) => void} onKey
 */
export function openNotes(onKey) {
  const popup = open("", "reglecture-notes", "popup,width=900,height=640");
  if (!popup) return notify("Allow pop-ups for this page, to open the notes.");
  popup.document.open();
  popup.document.write('<!doctype html><html lang="en"><title>Notes</title><body>');
  popup.document.close();
  popup.document.head.append(one("style", HTMLStyleElement).cloneNode(true));
  popup.document.body.append(notes);
  popup.document.addEventListener("keydown", onKey);
  popup.focus();
  addEventListener("pagehide", () => popup.close());
}

document.addEventListener("step", writeNotes);
setInterval(writeNotes, 500);
writeNotes();
