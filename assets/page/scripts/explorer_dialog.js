// Opens the explorer over the paused video. Closing it carries on.
import { one, part } from "./dom.js";
import { play, video } from "./video.js";

export const explorerDialog = one("#explorer", HTMLDialogElement);
/** @type {HTMLIFrameElement | null} */
let explorerFrame = null;
let resumesOnClose = false;

/** @param {string} link @param {"course" | "presenter"} name tells the explorer which page it is on */
export function openExplorer(link, name) {
  resumesOnClose = !video.paused;
  video.pause();
  // A new frame starts from the chapter's values, and adds nothing to the browser's history.
  explorerFrame = Object.assign(document.createElement("iframe"), {
    src: link,
    name,
    title: "The explorer",
    allow: "clipboard-write",
  });
  part(".frame", explorerDialog).replaceChildren(explorerFrame);
  explorerDialog.showModal();
}

explorerDialog.addEventListener("close", () => {
  if (explorerDialog.open) return;
  explorerFrame?.remove();
  if (resumesOnClose) play();
});
addEventListener("message", ({ source, data }) => {
  if (source === explorerFrame?.contentWindow && data?.reglecture === "close") {
    explorerDialog.close();
  }
});
