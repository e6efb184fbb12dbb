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
