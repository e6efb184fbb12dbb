// Finding elements, with their types checked.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T[]}
 */
export const all = (selector, kind, within = document) =>
  [...within.querySelectorAll(selector)].flatMap((it) => (it instanceof kind ? [it] : []));

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function one(selector, kind, within = document) {
  const [found] = all(selector, kind, within);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** @param {string} selector */
export const part = (selector, /** @type {ParentNode} */ within = document) =>
  one(selector, HTMLElement, within);

/**
 * @param {string} selector
 * @param {(element: HTMLElement, event: MouseEvent) => void} act
 */
export function onClick(selector, act) {
  for (const it of all(selector, HTMLElement)) {
    it.addEventListener("click", (event) => act(it, event));
  }
}

/** @param {string} id of a script element that holds JSON */
export const readJson = (id) => JSON.parse(part(`#${id}`).textContent);

/** Tells the other scripts, which listen on the document. */
export const announce = (/** @type {string} */ news) => document.dispatchEvent(new Event(news));
