// Plays one beat at a time, and rests on exactly its last frame. The beat is kept in the address.
/** @import { Step } from "./types" */
import { announce, readJson } from "./dom.js";
import { goTo, onTick, play, video } from "./video.js";

/** A pause takes effect a little late, so the last frames are reached by seeking instead. */
const BRAKING_SECONDS = 0.1;

/** @type {Step[]} */
export const steps = readJson("steps");
/** The beat that is playing or resting; −1 before the first. */
export let position = -1;
export let isMoving = false;

/**
 * @param {number} index
 * @param {boolean} moves
 */
function enter(index, moves) {
  position = index;
  isMoving = moves;
  history.replaceState(null, "", `#${encodeURIComponent(steps[index]?.name ?? "")}`);
  announce("step");
}

/** @param {number} index */
export function restOn(index) {
  const step = steps[index];
  video.pause();
  goTo(step ? { reel: step.reel, time: step.rest } : { reel: 0, time: steps[0].start });
  enter(index, false);
}

/** @param {number} index */
export function playStep(index, from = steps[index].start) {
  goTo({ reel: steps[index].reel, time: from }, play);
  enter(index, true);
}

/** During a beat, it goes to that beat's end. */
export function stepForward() {
  const [current, next] = [steps[position], steps[position + 1]];
  if (isMoving) restOn(position);
  else if (next) playStep(position + 1, current?.reel === next.reel ? current.rest : next.start);
}

export const stepBack = () => restOn(Math.max(position - 1, -1));

function followAddress() {
  restOn(steps.findIndex((step) => `#${encodeURIComponent(step.name)}` === location.hash));
}

onTick(() => {
  const reach = video.currentTime + BRAKING_SECONDS * video.playbackRate;
  if (isMoving && reach >= steps[position].rest) restOn(position);
});
addEventListener("hashchange", followAddress);
followAddress();
