// The chapter list and the further clips, which follow the video and lead into it.
/** @import { Place } from "./types" */
import { all, onClick, part } from "./dom.js";
import { goTo, place, play, ROUNDING, reel, reels, video } from "./video.js";

const chapterButtons = all("nav button", HTMLElement);
const backToLecture = part("#back");
/** How far each video had come when it was last watched. */
export const times = reels.map(() => 0);

/** @param {HTMLElement} element */
export const placeOf = ({ dataset }) => ({
  reel: Number(dataset.reel),
  time: Number(dataset.time),
});

export function currentChapter() {
  const { chapters } = reels[reel];
  return chapters.findLast((it) => it.start <= place().time + ROUNDING) ?? chapters[0];
}

export const showVideo = () => part(".screen").scrollIntoView({ block: "nearest" });

/** @param {Place} start */
export function playFrom(start) {
  showVideo();
  goTo(start, play);
}

function markChapters() {
  times[reel] = video.ended ? 0 : place().time;
  for (const [index, button] of chapterButtons.entries()) {
    const chapter = reels[0].chapters[index];
    const share = (times[0] - chapter.start) / (chapter.end - chapter.start);
    button.ariaCurrent = chapter === currentChapter() ? "true" : null;
    button.style.setProperty("--played", String(Math.min(Math.max(share, 0), 1)));
  }
  part("#playing").textContent = currentChapter().title;
  backToLecture.hidden = reel === 0;
}

video.addEventListener("timeupdate", markChapters);
document.addEventListener("reel", markChapters);
onClick("nav button, #further .poster", (button) => {
  playFrom(placeOf(button));
  video.focus({ preventScroll: true });
});
backToLecture.addEventListener("click", () => {
  playFrom({ reel: 0, time: times[0] });
  video.focus({ preventScroll: true });
});
markChapters();
