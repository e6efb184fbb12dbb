// Hands over the link, the embed snippet or the TOML: on the clipboard, and in a dialog to read.

/** @import { Piece } from "./types.js" */
import { copyFrom } from "../../page/scripts/clipboard.js";
import { one, part } from "../../page/scripts/dom.js";
import { write } from "./drawing/patching.js";
import { lecture, say } from "./lecture.js";

const isOnDisk = location.protocol === "file:";

/** With no text, the note says why. @type {(title: string, note: Piece[], text?: string) => Promise<void>} */
export async function handOver(title, note, text = "") {
  const box = one("#shared", HTMLTextAreaElement);
  write(part("#sharing-title"), say(title));
  write(part("#sharing-note"), note);
  write(part("#copied"), []);
  Object.assign(box, { value: text, hidden: !text });
  one("#sharing", HTMLDialogElement).showModal();
  if (text) write(part("#copied"), say((await copyFrom(box)) ? "copied" : "not_copied"));
}

/** @param {string} hash */
export function shareLink(hash) {
  handOver("link", say(isOnDisk ? "link_on_disk" : "link_note"), new URL(hash, location.href).href);
}

/** @param {string} hash */
export function shareEmbedding(hash) {
  const address = isOnDisk ? `explore.html${hash}` : new URL(hash, location.href).href;
  const frame = lecture.frame.replace("\0", () => address);
  handOver("embed", say(isOnDisk ? "embed_on_disk" : "embed_note"), frame);
}
