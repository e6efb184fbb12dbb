// The presenter's commands, from a clicker, the keyboard or the buttons.
import { advanceQuestion, questionOnShow, showQuestions } from "./class_questions.js";
import { onClick, one, part } from "./dom.js";
import { explorerDialog, openExplorer } from "./explorer_dialog.js";
import { openNotes } from "./notes.js";
import { isMoving, playStep, position, stepBack, stepForward, steps } from "./stepping.js";
import { captionTrack, play, video } from "./video.js";

const IDLE_MILLISECONDS = 2500;
const menu = one("#menu", HTMLDialogElement);
const blank = one("#blank", HTMLDialogElement);
let idleTimer = 0;

/** @type {(command: string, isOn: boolean) => void} */
function markPressed(command, isOn) {
  part(`[data-command="${command}"]`).ariaPressed = String(isOn);
}

/** @type {Record<string, () => void>} */
const commands = {
  forward: () => (questionOnShow() ? advanceQuestion() : stepForward()),
  back: () => (questionOnShow() ? showQuestions([]) : stepBack()),
  replay() {
    showQuestions([]);
    playStep(Math.max(position, 0));
  },
  question: advanceQuestion,
  dismiss: () => showQuestions([]),
  explorer: () =>
    openExplorer(steps[Math.max(position, 0)].explorer ?? "explore.html", "presenter"),
  blank() {
    video.pause();
    blank.showModal();
  },
  menu: () => menu.showModal(),
  notes: () => openNotes(obeyKey),
  voice() {
    video.muted = !video.muted;
    markPressed("voice", !video.muted);
  },
  captions() {
    const { track } = captionTrack;
    track.mode = track.mode === "showing" ? "disabled" : "showing";
    markPressed("captions", track.mode === "showing");
  },
  fullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.().catch(() => {});
  },
};

/** Clickers send the page or arrow keys, a full stop to blank, and F5 to start. */
const COMMAND_KEYS = Object.entries({
  forward: ["pagedown", "arrowright", "arrowdown", " ", "enter"],
  back: ["pageup", "arrowleft", "arrowup", "backspace"],
  replay: ["r"],
  question: ["q"],
  dismiss: ["escape"],
  explorer: ["e"],
  blank: ["b", "."],
  menu: ["m", "?"],
  notes: ["n"],
  voice: ["v"],
  captions: ["c"],
  fullScreen: ["f", "f5"],
});

/** @param {KeyboardEvent} event */
function obeyKey(event) {
  const key = event.key.toLowerCase();
  const [command] = COMMAND_KEYS.find(([, keys]) => keys.includes(key)) ?? [];
  const isOnButton = event.target instanceof HTMLButtonElement && [" ", "enter"].includes(key);
  if (!command || isOnButton || event.ctrlKey || event.metaKey || event.altKey) return;
  if (menu.open && key.startsWith("arrow")) return; // they scroll it
  event.preventDefault();
  if (event.repeat) return;
  const cover = [blank, explorerDialog, menu].find((it) => it.open);
  if (cover && command !== "blank") cover.close();
  else if (blank.open) blank.close();
  else commands[command]();
}

function showStep() {
  part("#cover").hidden = position >= 0 || Boolean(questionOnShow());
  const step = steps[position];
  part("#where").textContent = step ? `${step.title} · ${position + 1}/${steps.length}` : "";
}

function wake() {
  document.body.classList.remove("idle");
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => document.body.classList.add("idle"), IDLE_MILLISECONDS);
}

document.addEventListener("keydown", obeyKey);
document.addEventListener("step", showStep);
addEventListener("pointermove", wake);
addEventListener("pointerdown", wake);
onClick("[data-command]", (button, event) => {
  // After a click of the mouse, the space bar must go forward, and not press this button again.
  if (event.detail) button.blur();
  if (!button.ariaPressed) menu.close();
  commands[button.dataset.command ?? ""]();
});
onClick("#stage", commands.forward);
onClick("[data-step]", (button) => {
  menu.close();
  showQuestions([]);
  playStep(Number(button.dataset.step));
});
blank.addEventListener("click", () => blank.close());
blank.addEventListener("close", () => isMoving && !explorerDialog.open && play());
showStep();
wake();
