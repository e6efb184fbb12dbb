// The answers and settings as plain data, for the browser or a learning management system to keep.
/** @import { Progress } from "./types" */
import { answers, showAnswers, skipped } from "./answers.js";
import { questions } from "./cards.js";
import { announce, one } from "./dom.js";
import { setStops, stopsAtQuestions } from "./stops.js";
import { captionTrack, video } from "./video.js";

const describeSwitch = one("#describe", HTMLInputElement);

/**
 * Answers go by a digest of their question, so none carries over to one that has changed.
 * @returns {Progress}
 */
export const currentProgress = () => ({
  answers: Object.fromEntries([...answers].map(([question, given]) => [question.key, given])),
  skipped: [...skipped].map((question) => question.key),
  settings: {
    stops: stopsAtQuestions,
    describes: describeSwitch.checked,
    captions: captionTrack.track.mode === "showing",
    muted: video.muted,
    volume: video.volume,
    rate: video.playbackRate,
  },
});

/** @param {Partial<Progress>} kept */
export function restoreAnswers(kept) {
  answers.clear();
  skipped.clear();
  for (const question of questions) {
    const given = kept.answers?.[question.key];
    if (given !== undefined) answers.set(question, given);
    else if (kept.skipped?.includes(question.key)) skipped.add(question);
  }
  showAnswers(questions);
}

/** @param {Partial<Progress>} kept */
export function restoreProgress(kept) {
  restoreAnswers(kept);
  const { settings } = kept;
  captionTrack.track.mode = settings?.captions === false ? "disabled" : "showing";
  if (!settings) return;
  setStops(settings.stops);
  describeSwitch.checked = settings.describes;
  video.muted = settings.muted;
  video.volume = settings.volume;
  video.defaultPlaybackRate = settings.rate;
  video.playbackRate = settings.rate;
}

const settingChanged = () => announce("progress-made");
describeSwitch.addEventListener("change", settingChanged);
video.textTracks.addEventListener("change", settingChanged);
video.addEventListener("volumechange", settingChanged);
video.addEventListener("ratechange", settingChanged);
