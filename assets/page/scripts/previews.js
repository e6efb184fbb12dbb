// In the instructor's list, a clip's poster gives way to the clip itself. One video plays at a time.
import { all, onClick, one, readJson } from "./dom.js";

onClick("#clips .poster", (poster) => {
  const { content } = one("#preview", HTMLTemplateElement);
  const preview = one("video", HTMLVideoElement, document.importNode(content, true));
  const { title, folder, files, captions } = readJson("embeds")[Number(poster.dataset.embed)];
  preview.src = folder + files[0];
  preview.ariaLabel = title;
  one("track", HTMLTrackElement, preview).src = captions;
  preview.addEventListener("error", () => {
    preview.replaceWith(
      `${decodeURIComponent(folder + files[0])} is missing, or cannot be played.`,
    );
  });
  poster.replaceWith(preview);
  preview.focus();
});

document.addEventListener(
  "play",
  ({ target }) => {
    for (const other of all("video", HTMLVideoElement)) if (other !== target) other.pause();
  },
  { capture: true },
);
