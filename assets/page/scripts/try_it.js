// Offers the explorer during each chapter that has a picture in it.
import { currentChapter } from "./chapters.js";
import { part } from "./dom.js";
import { openExplorer } from "./explorer_dialog.js";
import { video } from "./video.js";

const tryButton = part("#try");

function offerExplorer() {
  tryButton.hidden = !currentChapter().explorer;
}

tryButton.addEventListener("click", () => {
  const link = currentChapter().explorer;
  if (link) openExplorer(link, "course");
});
video.addEventListener("timeupdate", offerExplorer);
document.addEventListener("reel", offerExplorer);
offerExplorer();
