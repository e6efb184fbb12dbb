// Holds the state, and redraws at most once a frame.

/** @import { Scene, Stage, View } from "./types.js" */
import { onClick, one, part } from "../../page/scripts/dom.js";
import { prefersStillness } from "./drawing/camera.js";
import { showControls } from "./drawing/controls.js";
import { Handles } from "./drawing/handles.js";
import { childrenFor, element, paint, setAttributes, write } from "./drawing/patching.js";
import "./framed.js";
import { lecture, say, textOf } from "./lecture.js";
import { linkTo, obeysRules, readLink } from "./link.js";
import { handOver, shareEmbedding, shareLink } from "./sharing.js";
import { dataView } from "./views/data.js";
import { lineView } from "./views/line.js";
import { planeView } from "./views/plane.js";

/** @typedef {Record<string, unknown>} State */

/** Browsers refuse to change the address at the pointer's pace, and screen readers lag. */
const SETTLING_MS = 250;
/** @type {Record<string, unknown>} */
const everyView = {
  one: lineView,
  two: planeView,
  ...(lecture.paths && { data: dataView(lecture.paths) }),
};
const views = /** @type {Record<string, View<State>>} */ (everyView);
const surface = part("#picture");
const sheet = one("#sheet", SVGElement);

/** @type {Record<string, State>} */
const states = {};
/** What Reset returns to. @type {Record<string, State>} */
const opened = {};
let current = "two";
let size = { width: 0, height: 0 };
let [isDrawDue, isLinkStale, settling, playing] = [false, false, 0, 0];

const currentLink = () => linkTo(current, views[current], states[current]);
const handles = new Handles(surface, part("#handles"), currentScene, redraw);

/** @returns {Scene} */
function currentScene() {
  /** @type {Stage<State>} */
  const stage = {
    ...size,
    isHeld: Boolean(handles.held),
    isPlaying: Boolean(playing),
    change,
    play,
    redraw,
  };
  return views[current].scene(states[current], stage);
}

function draw() {
  isDrawDue = false;
  if (!size.width || !size.height) return;
  const { marks, handles: grips, readout, verdict, description = "", controls } = currentScene();
  paint(sheet, marks);
  handles.show(grips);
  const rows = childrenFor(
    part("#readout"),
    readout,
    (_, index) => `${index}`,
    () => element("p"),
  );
  for (const [index, row] of rows.entries()) write(row, readout[index]);
  write(part("#verdict"), verdict);
  showControls(part("#controls"), current, controls);
  const summary = [...readout, verdict].map(textOf).join(". ");
  setAttributes(sheet, { "aria-label": `${summary} ${description}` });
  clearTimeout(settling);
  settling = setTimeout(() => {
    write(part("#spoken"), [{ text: summary }]);
    if (isLinkStale) history.replaceState(null, "", currentLink());
    isLinkStale = false;
  }, SETTLING_MS);
}

function redraw() {
  if (!isDrawDue) requestAnimationFrame(draw);
  isDrawDue = true;
}

/** A change that would leave no picture, such as a saddle, is not made. @param {State} values */
function change(values) {
  const [view, next] = [views[current], { ...states[current], ...values }];
  cancelAnimationFrame(playing);
  playing = 0;
  if (obeysRules(view, values) && (view.holds?.(next) ?? true)) states[current] = next;
  part("#notice").hidden = true;
  isLinkStale = true;
  redraw();
}

/** @type {Stage<State>["play"]} */
function play(key, end, pace) {
  if (prefersStillness.matches) return change({ [key]: end });
  let [count, before] = [Number(states[current][key]) + 1, performance.now()];
  const advance = () => {
    const now = performance.now();
    count = Math.min(count + (pace(count) * (now - before)) / 1000, end);
    before = now;
    change({ [key]: Math.floor(count) });
    if (count < end) playing = requestAnimationFrame(advance);
  };
  advance();
}

/** @param {string} name */
function turnTo(name) {
  current = name;
  const view = views[name];
  states[name] ??= /** @type {State} */ (view.open({}));
  surface.classList.toggle("tall", Boolean(view.leastHeight));
  surface.style.minHeight = view.leastHeight ? `${view.leastHeight}px` : "";
  const options = Object.keys(views).map((value) => ({ value, name: say(`view_${value}`) }));
  showControls(part("#views"), "", [
    { type: "choice", key: "view", name: say("views"), value: current, options, set: turnTo },
  ]);
  change({});
}

function openLink() {
  const { name, values } = readLink(location.hash);
  const view = Object.hasOwn(views, name) ? views[name] : null;
  const state = view && obeysRules(view, values) && view.open(values);
  if (state) [states[name], opened[name]] = [state, values];
  else if (view) delete states[name];
  turnTo(view ? name : "two");
  part("#notice").hidden = Boolean(state);
  isLinkStale = false;
}

onClick("#reset", () => {
  states[current] = /** @type {State} */ (views[current].open(opened[current] ?? {}));
  change({});
});
onClick("#link", () => shareLink(currentLink()));
onClick("#embed", () => shareEmbedding(currentLink()));
onClick("#use", () => {
  const answer = views[current].parameters(states[current]);
  if ("toml" in answer) handOver("use", answer.note, answer.toml);
  else handOver("use", answer.refusal);
});
addEventListener("hashchange", openLink);
new ResizeObserver(([{ contentRect }]) => {
  size = { width: contentRect.width, height: contentRect.height };
  draw();
}).observe(surface);
openLink();
