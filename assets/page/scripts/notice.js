// What the player has to say: how far a download has come, or what went wrong.
import { one, part } from "./dom.js";

const notice = part("#notice");
const noticeText = part("p", notice);
const noticeBar = one("progress", HTMLProgressElement, notice);
const retryButton = part("button", notice);

/**
 * @param {string} text Nothing hides the notice.
 * @param {{share?: number, retry?: () => void}} extras
 */
export function notify(text, { share, retry } = {}) {
  if (noticeText.textContent !== text) noticeText.textContent = text;
  noticeBar.hidden = share === undefined;
  if (share) noticeBar.value = share;
  else noticeBar.removeAttribute("value");
  retryButton.hidden = !retry;
  retryButton.onclick = retry ?? null;
}
