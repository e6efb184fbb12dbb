// The lecture's own values and words, which the page carries as JSON.

/** @import { Lecture, Piece } from "./types.js" */
import { readJson } from "../../page/scripts/dom.js";

/** @type {Lecture} */
export const lecture = readJson("lecture");

/**
 * An entry of words.toml. Values go in after it is parsed, so a user's text stays text.
 * @type {(key: string, ...values: (string | Piece[])[]) => Piece[]}
 */
export function say(key, ...values) {
  return lecture.words[key].split("`").flatMap((run, runIndex) =>
    run.split(/\{(\d)\}/).flatMap((text, index) => {
      if (index % 2 === 0) return text ? [{ text, isMath: runIndex % 2 === 1 }] : [];
      const value = values[Number(text)];
      return typeof value === "string" ? [{ text: value }] : value;
    }),
  );
}

/** Colours what has no colour yet. @type {(ink: string, words: string | Piece[]) => Piece[]} */
export function inked(ink, words) {
  return typeof words === "string" ? [{ text: words, ink }] : words.map((it) => ({ ink, ...it }));
}

/** @type {(pieces: Piece[]) => string} */
export const textOf = (pieces) => pieces.map((piece) => piece.text).join("");

/** @type {(text: string, most: number) => string} */
export function cutTo(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

export const NORM_INKS = { l1: "l1", l2: "l2", net: "other_norm", max: "other_norm" };
