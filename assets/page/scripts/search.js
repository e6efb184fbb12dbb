// Narrows the transcripts of the lecture and the further clips to the lines that hold a phrase.
import { all, one, part } from "./dom.js";
import { lines, resumeFollowing, stopFollowing, transcript } from "./transcript.js";

const searchBox = one("#search", HTMLInputElement);

/** As a keyboard would type it, with each character in its place: β₂ as β2, and − as -. */
const typable = (/** @type {string} */ text) =>
  text
    .replaceAll("−", "-")
    .replaceAll("’", "'")
    .replace(/./g, (it) => it.normalize("NFKD").toLowerCase()[0]);

/**
 * @param {HTMLElement} paragraph
 * @param {string} phrase
 * @returns {boolean} whether it holds the phrase
 */
function highlight(paragraph, phrase) {
  const text = paragraph.textContent;
  const between = phrase ? typable(text).split(phrase) : [text];
  let from = 0;
  const take = (/** @type {number} */ length) => {
    from += length;
    return text.slice(from - length, from);
  };
  paragraph.replaceChildren(take(between[0].length));
  for (const { length } of between.slice(1)) {
    const mark = document.createElement("mark");
    mark.textContent = take(phrase.length);
    paragraph.append(mark, take(length));
  }
  return between.length > 1;
}

function search() {
  const phrase = typable(searchBox.value.trim().replace(/\s+/g, " "));
  let count = 0;
  for (const line of lines) {
    const found = all("p", HTMLElement, line).filter((it) => highlight(it, phrase));
    line.classList.toggle("found", found.length > 0);
    if (found.length) count += 1;
  }
  transcript.classList.toggle("searching", Boolean(phrase));
  part("#found").textContent = phrase && `${count || "No"} ${count === 1 ? "line" : "lines"}`;
  if (!phrase) return resumeFollowing();
  stopFollowing();
  transcript.scrollTop = 0;
}

searchBox.addEventListener("input", search);
part("#follow").addEventListener("click", () => {
  searchBox.value = "";
  search();
});
