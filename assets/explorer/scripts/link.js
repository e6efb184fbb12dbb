// The state as the part of the address after "#".

/** @import { View } from "./types.js" */

/** @type {<State extends object>(name: string, view: View<State>, state: State) => string} */
export function linkTo(name, view, state) {
  const keys = view.linked?.(state) ?? Object.keys(state);
  const used = Object.entries(state).filter(([key, value]) => keys.includes(key) && value !== null);
  return `#${new URLSearchParams([["view", name], ...used])}`;
}

/** @type {<State extends object>(view: View<State>, values: Partial<State>) => boolean} */
export function obeysRules(view, values) {
  /** @type {Record<string, (value: unknown) => boolean>} */
  const rules = view.rules;
  return Object.entries(values).every(
    ([key, value]) => Object.hasOwn(rules, key) && rules[key](value),
  );
}

/** The view's name, and the other values. @param {string} hash */
export function readLink(hash) {
  const { view = "two", ...given } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const values = Object.entries(given).map(([key, text]) => [
    key,
    text && !Number.isNaN(Number(text)) ? Number(text) : text,
  ]);
  return { name: view, values: Object.fromEntries(values) };
}
