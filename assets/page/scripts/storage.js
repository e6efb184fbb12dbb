// Keeps the place, the answers and the settings in the browser, for this render of the lecture.
import { times } from "./chapters.js";
import { onClick, part } from "./dom.js";
import { currentProgress, restoreAnswers, restoreProgress } from "./progress.js";
import { goTo, reel, video } from "./video.js";

const storageKey = `reglecture ${document.body.dataset.key}`;

function readStored() {
  try {
    return JSON.parse(localStorage.getItem(storageKey) ?? "{}");
  } catch {
    return {}; // A browser may forbid storage, and the page works without it.
  }
}

function store() {
  const kept = { ...currentProgress(), times, reel };
  try {
    localStorage.setItem(storageKey, JSON.stringify(kept));
  } catch {
    // It is forbidden, or full.
  }
}

const stored = readStored();
restoreProgress(stored);
if (stored.times?.length === times.length) {
  times.splice(0, times.length, ...stored.times);
  goTo({ reel: stored.reel, time: times[stored.reel] });
}

document.addEventListener("progress-made", store);
video.addEventListener("timeupdate", store);
// Otherwise a second tab would write over the answers given in this one.
addEventListener("storage", (event) => {
  if (event.key === storageKey && event.newValue) {
    const theirs = JSON.parse(event.newValue);
    const isSame = JSON.stringify(theirs.answers) === JSON.stringify(currentProgress().answers);
    if (!isSame) restoreAnswers(theirs);
  }
});
onClick("#forget", () => {
  restoreAnswers({});
  store();
  part("#questions li button").focus();
});
