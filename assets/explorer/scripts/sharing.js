// Hands over the link, the embed snippet or the TOML: on the clipboard, and in a dialog to read.

/** @import { Piece } from "./types.js" */
import { element, write } from "./drawing/patching.js";
import { byId, say } from "./lecture.js";

export const sharingDialog = /** @type {HTMLDialogElement} */ (byId("sharing"));

/** With no text, the note says why. @type {(title: string, note: Piece[], text?: string) => Promise<void>} */
export async function handOver(title, note, text = "") {
  const box = /** @type {HTMLTextAreaElement} */ (byId("shared"));
  write(byId("sharing-title"), say(title));
  write(byId("sharing-note"), note);
  write(byId("copied"), []);
  Object.assign(box, { value: text, hidden: !text });
  sharingDialog.showModal();
  if (!text) return;
  box.select();
  try {
    await navigator.clipboard.writeText(text);
    write(byId("copied"), say("copied"));
  } catch {
    // A course's frame, or a site without HTTPS, may have no clipboard.
    write(byId("copied"), say("not_copied"));
  }
}

const isOnDisk = location.protocol === "file:";

/** @param {string} hash */
export function shareLink(hash) {
  handOver("link", say(isOnDisk ? "link_on_disk" : "link_note"), new URL(hash, location.href).href);
}

/** @param {string} hash */
export function shareEmbedding(hash) {
  const frame = element("iframe", {
    src: isOnDisk ? `explore.html${hash}` : new URL(hash, location.href).href,
    title: document.title,
    width: 960,
    height: 640,
    style: "max-width: 100%; border: 0",
    allow: "clipboard-write",
  });
  handOver("embed", say(isOnDisk ? "embed_on_disk" : "embed_note"), frame.outerHTML);
}
