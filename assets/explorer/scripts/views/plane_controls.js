// The controls and the rule that the plane's pictures share.

/** @import { Control, PlaneState, Slider, Stage } from "../types.js" */
/** @import { Problem } from "./problem.js" */
import { inked, lecture, NORM_INKS, say } from "../lecture.js";
import { brief, rangeTo, significant } from "../numbers.js";
import { force } from "../twin/planar.js";
import { penalized } from "../twin/solve.js";
import { budgetOf, radiusOf } from "./problem.js";
import { isSimulationRadius, normChoice } from "./shared.js";

/** @type {(state: PlaneState, radius: number) => ReturnType<typeof say>} */
export function ruleOf(state, radius) {
  const key = state.norm === "l2" && lecture.squaredBudget ? "squared_rule" : `${state.norm}_rule`;
  return inked(NORM_INKS[state.norm], say(key, brief(budgetOf(state, radius))));
}

/** @type {(state: PlaneState, radius: number, widest: number, stage: Stage<PlaneState>) => Slider} */
export function budgetSlider(state, radius, widest, stage) {
  return {
    type: "slider",
    key: "budget",
    name: say("budget"),
    ink: NORM_INKS[state.norm],
    value: budgetOf(state, radius),
    ...rangeTo(budgetOf(state, widest)),
    follows: state.radius === null,
    set: (value) => stage.change({ radius: radiusOf(state, value), strength: null }),
  };
}

/** @type {(state: PlaneState, problem: Problem, stage: Stage<PlaneState>) => Slider} */
export function strengthSlider(state, { bowl, norm, solution, ink }, stage) {
  const [px, py] = force(bowl, [0, 0]);
  const emptying =
    state.norm === "l2" ? 5 * (bowl.a + bowl.b) : norm.strength([0, 0], [2 * px, 2 * py]);
  return {
    type: "slider",
    key: "strength",
    name: say("strength"),
    ink,
    value: solution.strength,
    ...rangeTo(1.1 * emptying || 1),
    follows: state.strength === null,
    set(strength) {
      // The wedges belong to a budget, and would slide away from the best fit if that followed.
      if (state.show !== "wedges" || strength < 0) stage.change({ strength, radius: null });
      else stage.change({ radius: penalized(bowl, norm, strength).radius, strength: null });
    },
  };
}

/** @type {(state: PlaneState, problem: Problem, show: PlaneState["show"]) => Partial<PlaneState>} */
function changeOfShow(state, { solution }, show) {
  if (show === "contact" || show === "descent") return { show };
  const radius = state.radius ?? significant(solution.radius, 4);
  if (show === "wedges") return { show, radius, strength: null };
  const rained = Math.max(radius || lecture.plane.radius, lecture.limits.smallest);
  const field = isSimulationRadius(rained) ? lecture.rain.field : significant(5 * rained, 2);
  return { show, radius: rained, strength: null, field };
}

/** @type {(state: PlaneState, problem: Problem, stage: Stage<PlaneState>) => Control[]} */
export function planeChoices(state, problem, stage) {
  const shows = ["contact", "wedges", "rain", "descent"];
  /** @type {Slider} */
  const mix = {
    type: "slider",
    key: "mix",
    name: say("mix"),
    ink: problem.ink,
    value: state.mix,
    low: 0.05,
    high: 0.95,
    step: 0.05,
    set: (value) => stage.change({ mix: value }),
  };
  return [
    normChoice(["l1", "l2", "net", "max"], state.norm, (norm) => stage.change({ norm })),
    {
      type: "choice",
      key: "show",
      name: say("show"),
      value: state.show,
      options: shows.map((value) => ({ value, name: say(value) })),
      /** @param {PlaneState["show"]} show */
      set: (show) => stage.change(changeOfShow(state, problem, show)),
    },
    ...(state.norm === "net" ? [mix] : []),
  ];
}

/**
 * One more, run or pause, and start again.
 * @type {(key: "drops" | "steps", count: number, most: number, pace: (count: number) => number, stage: Stage<PlaneState>) => Control}
 */
export function countingButtons(key, count, most, pace, stage) {
  const run = () => {
    stage.change({ [key]: count < most ? count : 0 });
    if (!stage.isPlaying) stage.play(key, most, pace);
  };
  const buttons = [
    { name: say(`one_of_${key}`), press: () => stage.change({ [key]: Math.min(count + 1, most) }) },
    { name: say(stage.isPlaying ? "pause" : `all_${key}`), press: run },
    { name: say(`no_${key}`), press: () => stage.change({ [key]: 0 }) },
  ];
  return { type: "buttons", key, buttons };
}
