// The one video element, which plays the lecture or a further clip, and how it gets to a place.
/** @import { Place, Reel } from "./types" */
import { announce, one, readJson } from "./dom.js";
import { localCopy } from "./download.js";
import { notify } from "./notice.js";

/** Browsers round times, so a seek to the start of something may land just before it. */
export const ROUNDING = 0.01;
export const video = one("#lecture", HTMLVideoElement);
export const captionTrack = one("track", HTMLTrackElement, video);
/** @type {Reel[]} */
export const reels = readJson("reels");
export let reel = 0;
/** @type {Place | null} */
let destination = null;

/** Where the video is, or where it is on its way to. */
export const place = () => destination ?? { reel, time: video.currentTime };
const isUnderWay = () => destination !== null || video.seeking;

/** @param {number} time */
export const canReach = (time) =>
  Array.from({ length: video.seekable.length }).some(
    (_, range) => video.seekable.start(range) <= time && time <= video.seekable.end(range),
  );

/** A pause may interrupt it, and a file that cannot be played is reported as it loads. */
export const play = () => video.play().catch(() => {});

const loaded = () =>
  new Promise((resolve, reject) => {
    video.addEventListener("loadedmetadata", resolve, { once: true });
    video.addEventListener("error", reject, { once: true });
  });

/** @param {number} index */
function loadReel(index) {
  reel = index;
  video.removeAttribute("poster");
  video.src = reels[reel].src;
  video.ariaLabel = reels[reel].title;
  captionTrack.src = reels[reel].captions;
  announce("reel");
}

/** @param {Place} target */
async function loadWhole(target) {
  const text = "This server cannot jump within a video, so all of it is being fetched.";
  const wanted = reels[target.reel];
  video.pause();
  wanted.src = await localCopy(wanted.src, (share) => {
    if (destination?.reel === target.reel) notify(text, { share });
  });
  if (destination !== target) return;
  video.src = wanted.src;
  await loaded();
}

/** @param {() => void} retry */
function reportFailure(retry) {
  const { file } = reels[reel];
  const unplayable = `${file} is missing, or cannot be played. It must be kept with this page.`;
  notify(video.error ? unplayable : `The download of ${file} was cut short.`, { retry });
}

/**
 * A later call takes over from one that has not yet arrived.
 * @param {Place} to
 * @param {() => void} onArrival
 */
export async function goTo(to, onArrival = () => {}) {
  const target = { reel: to.reel, time: to.time };
  destination = target;
  notify("");
  if (target.reel !== reel || video.error) loadReel(target.reel);
  try {
    if (!video.readyState) await loaded();
    const isThere = () => Math.abs(video.currentTime - target.time) < ROUNDING / 10;
    target.time = Math.min(target.time, video.duration);
    if (destination === target && !isThere() && !canReach(target.time)) await loadWhole(target);
    if (destination !== target) return;
    if (!isThere()) video.currentTime = target.time;
  } catch {
    if (destination === target) reportFailure(() => goTo(to, onArrival));
    return;
  }
  destination = null;
  notify("");
  onArrival();
}

/**
 * Calls on every frame that is played: `timeupdate` alone comes four times a second, but it also
 * comes while the window is hidden.
 * @param {() => void} act
 */
export function onTick(act) {
  let request = 0;
  function tick() {
    cancelAnimationFrame(request);
    if (!isUnderWay()) act();
    if (!video.paused) request = requestAnimationFrame(tick);
  }
  video.addEventListener("play", tick);
  video.addEventListener("timeupdate", tick);
}

function reportError() {
  const here = place();
  if (!destination) reportFailure(() => goTo(here));
}

video.addEventListener("error", reportError);
if (video.error) reportError();
// Whoever presses play has stopped waiting for a jump.
video.addEventListener("play", () => {
  if (!destination || video.paused || !video.readyState) return;
  destination = null;
  notify("");
});
// Loading another file would otherwise reset the speed.
video.addEventListener("ratechange", () => {
  video.defaultPlaybackRate = video.playbackRate;
});
