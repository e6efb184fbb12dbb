// Brings elements up to date and leaves alone what has not changed, so focus and speed are kept.

/** @import { Mark, Piece } from "../types.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, string>} */
const writtenIn = new WeakMap();

/** @type {(node: Element, attributes: Record<string, string | number>) => void} */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/** @type {(node: Element, pieces: Piece[]) => void} */
export function write(node, pieces) {
  const content = JSON.stringify(pieces);
  if (writtenIn.get(node) === content) return;
  writtenIn.set(node, content);
  const spans = childrenFor(
    node,
    pieces,
    (_, index) => `${index}`,
    () => (node instanceof SVGElement ? document.createElementNS(SVG, "tspan") : element("span")),
  );
  pieces.forEach(({ text, isMath, ink }, index) => {
    const [span, style] = [spans[index], ink ? `color: var(--${ink})` : ""];
    setAttributes(span, { class: isMath ? "math" : "", style });
    if (span.textContent !== text) span.textContent = text;
  });
}

/**
 * Gives `parent` one child for each item. A child is made for an identity that is new.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item, index: number) => string} identity
 * @param {(item: Item) => Element} make
 * @returns {Element[]}
 */
export function childrenFor(parent, items, identity, make) {
  const keys = items.map(identity);
  const wanted = new Set(keys);
  for (const child of [...parent.children]) {
    if (!wanted.has(child.getAttribute("data-key") ?? "")) child.remove();
  }
  return items.map((item, index) => {
    const there = parent.children[index];
    if (there?.getAttribute("data-key") === keys[index]) return there;
    const child = make(item);
    child.setAttribute("data-key", keys[index]);
    return parent.insertBefore(child, there ?? null);
  });
}

/** @type {(sheet: Element, marks: Mark[]) => void} */
export function paint(sheet, marks) {
  const nodes = childrenFor(
    sheet,
    marks,
    (mark, index) => `${mark.tag}${index}`,
    (mark) => document.createElementNS(SVG, mark.tag),
  );
  marks.forEach(({ kind, attributes, pieces }, index) => {
    setAttributes(nodes[index], { class: kind, ...attributes });
    if (pieces) write(nodes[index], pieces);
  });
}
