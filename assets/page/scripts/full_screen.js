// Leaves full screen for a question, and goes back to it afterwards.
import { video } from "./video.js";

/**
 * An iPhone has only these.
 * @type {HTMLVideoElement & {
 *   webkitDisplayingFullscreen?: boolean, webkitExitFullscreen?(): void, webkitEnterFullscreen?(): void
 * }}
 */
const iosVideo = video;
let wasFullScreen = false;

export async function leaveFullScreen() {
  wasFullScreen ||= Boolean(document.fullscreenElement || iosVideo.webkitDisplayingFullscreen);
  if (document.fullscreenElement) await document.exitFullscreen();
  else if (iosVideo.webkitDisplayingFullscreen) iosVideo.webkitExitFullscreen?.();
}

export function forgetFullScreen() {
  wasFullScreen = false;
}

/** Browsers allow it only during a click or a key press. */
export function restoreFullScreen() {
  if (!wasFullScreen) return;
  if (document.fullscreenEnabled) video.requestFullscreen().catch(() => {});
  else iosVideo.webkitEnterFullscreen?.();
}
