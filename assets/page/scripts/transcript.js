// The transcript follows the video until the reader takes it elsewhere, and seeks in the video.
import { placeOf, playFrom } from "./chapters.js";
import { all, onClick, part } from "./dom.js";
import { place, ROUNDING, reel, video } from "./video.js";

export const transcript = part("#lines");
export const lines = all(".line", HTMLElement);
const followButton = part("#follow");
let ownScrollTop = 0;

const shownLines = () => lines.filter((it) => it.offsetParent);

export function stopFollowing() {
  followButton.hidden = false;
}

/** Finding in the page fires no event of its own, so any scroll that is not ours counts. */
function noticeScrolling() {
  if (transcript.offsetParent && Math.abs(transcript.scrollTop - ownScrollTop) > 2) stopFollowing();
}

function follow() {
  const current = shownLines().findLast((line) => {
    const start = placeOf(line);
    return start.reel === reel && start.time <= place().time + ROUNDING;
  });
  for (const line of lines) line.ariaCurrent = line === current ? "true" : null;
  if (!followButton.hidden) return;
  if (current) transcript.scrollTop = current.offsetTop - transcript.clientHeight / 4;
  ownScrollTop = transcript.scrollTop;
}

export function resumeFollowing() {
  followButton.hidden = true;
  follow();
}

function showReel() {
  for (const it of all("#lines > div", HTMLElement)) {
    it.classList.toggle("elsewhere", Number(it.dataset.reel) !== reel);
  }
  follow();
}

video.addEventListener("timeupdate", () => {
  noticeScrolling();
  follow();
});
document.addEventListener("reel", showReel);
transcript.addEventListener("scroll", noticeScrolling);
part("#describe").addEventListener("change", follow);
new ResizeObserver(follow).observe(transcript);
addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "f") stopFollowing();
});
followButton.addEventListener("click", () => {
  transcript.focus({ preventScroll: true });
  resumeFollowing();
});

onClick(".line", (line, { target }) => {
  const selection = getSelection();
  const isOnTime = target instanceof HTMLButtonElement;
  if (!isOnTime && !selection?.isCollapsed && selection?.containsNode(line, true)) return;
  playFrom(placeOf(line));
  if (!transcript.matches(".searching")) resumeFollowing();
});

// The transcript is one stop for the Tab key; the arrow keys move between its lines.
transcript.addEventListener("keydown", (event) => {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const shown = shownLines();
  const focused = shown.findIndex((it) => it.contains(document.activeElement));
  const current = shown.find((it) => it.ariaCurrent) ?? shown[0];
  const next = focused < 0 ? current : shown[focused + (event.key === "ArrowDown" ? 1 : -1)];
  if (next) part("button", next).focus();
});
showReel();
