// Random bowls, each coloured by where it lands. The draws are seeded, so a link repeats them.

/** @import { Frame } from "../drawing/camera.js" */
/** @import { Bowl, Point } from "../twin/planar.js" */
/** @import { PlaneState, Scene, Stage } from "../types.js" */
/** @import { Problem } from "./problem.js" */
import { dots, glowing, shape } from "../drawing/marks.js";
import { inked, lecture, say } from "../lecture.js";
import { counted, written } from "../numbers.js";
import { constrained } from "../twin/solve.js";
import { budgetSlider, countingButtons, planeChoices, ruleOf } from "./plane_controls.js";
import { ballMark, contour, gridMarks, isTie } from "./plane_marks.js";

export const MOST_DROPS = 1000;

/** @typedef {{bowl: Bowl, point: Point, loss: number}} Drop */

/** @type {(state: PlaneState, random: () => number) => Bowl} */
function randomBowl({ family, field }, random) {
  const { steepest, weak, tilt } = lecture.rain;
  const [x, y] = [field * (2 * random() - 1), field * (2 * random() - 1)];
  const [a, b, share] = [steepest * random(), steepest * random(), random()];
  if (family === "round") return { a, b: a, h: 0, x, y };
  if (family === "weak")
    return share < 0.5 ? { a, b: weak, h: 0, x, y } : { a: weak, b, h: 0, x, y };
  return { a, b, h: tilt * (share - 0.5), x, y };
}

/** Lehmer's generator. */
function seededRandom() {
  let seed = 20_240_229;
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
}

let shower = { settings: "", random: seededRandom(), drops: /** @type {Drop[]} */ ([]) };

/** As in the lecture, saddles and best fits within the budget are drawn again. @type {(state: PlaneState, problem: Problem) => Drop[]} */
function fallen(state, { norm, solution: { radius } }) {
  const settings = `${[state.norm, state.mix, state.family, state.field, radius]}`;
  if (settings !== shower.settings) shower = { settings, random: seededRandom(), drops: [] };
  while (shower.drops.length < state.drops) {
    const bowl = randomBowl(state, shower.random);
    if (bowl.a * bowl.b > bowl.h ** 2 && norm.size([bowl.x, bowl.y]) > radius) {
      const { point, loss } = constrained(bowl, norm, radius);
      shower.drops.push({ bowl, point, loss });
    }
  }
  return shower.drops.slice(0, state.drops);
}

/** @type {(state: PlaneState, drops: Drop[], hits: number) => ReturnType<typeof say>} */
function rainVerdict({ norm }, drops, hits) {
  if (!drops.length) return say("rain_empty");
  if (norm !== "l2" || hits) return say(norm === "max" ? "rain_ties" : "rain_zeros");
  const nearest = Math.min(...drops.flatMap((drop) => drop.point.map(Math.abs)));
  return say("rain_misses", inked("near_zero", written(nearest)));
}

/** @type {(state: PlaneState, problem: Problem, frame: Frame, stage: Stage<PlaneState>) => Scene} */
export function rainScene(state, problem, frame, stage) {
  const { radius } = problem.solution;
  const drops = fallen(state, problem);
  const hitInk = state.norm === "max" ? "other_norm" : "zero";
  /** @param {Drop} drop */
  const isHit = ({ point }) => (state.norm === "max" ? isTie(state, point) : point.includes(0));
  const [hits, misses] = [drops.filter(isHit), drops.filter((drop) => !isHit(drop))];
  /** Whole pixels are quicker to write. @param {Drop} drop */
  const centerOf = ({ bowl }) =>
    /** @type {Point} */ (frame.pixel([bowl.x, bowl.y]).map(Math.round));
  const grid = gridMarks(frame, ["", ""], radius);
  const share = drops.length
    ? `${((100 * hits.length) / drops.length).toFixed(hits.length ? 1 : 0)}%`
    : "–";
  const budget = budgetSlider(state, radius, state.field / 2, stage);
  return {
    marks: [
      ...grid.under,
      dots("speck faint", "not_zero", misses.map(centerOf)),
      dots("speck", hitInk, hits.map(centerOf)),
      ballMark(frame, problem.norm, radius, problem.ink),
      ...grid.ticks,
      ...drops
        .slice(-1)
        .flatMap((drop) => [
          shape("curve", "loss", contour(frame, drop.bowl, drop.loss)),
          dots("dot", "text", [centerOf(drop)]),
          ...glowing(isHit(drop) ? hitInk : "not_zero", frame.pixel(drop.point)),
        ]),
      ...grid.over,
    ],
    handles: [],
    readout: [
      ruleOf(state, radius),
      say(state.norm === "max" ? "share_tied" : "share_zero", inked(hitInk, share)),
      inked("quiet", say("tally", counted(hits.length), counted(drops.length))),
    ],
    verdict: rainVerdict(state, drops, hits.length),
    controls: [
      ...planeChoices(state, problem, stage),
      countingButtons("drops", state.drops, MOST_DROPS, (count) => 3 + Math.min(count, 400), stage),
      { ...budget, low: budget.step },
      {
        type: "choice",
        key: "family",
        name: say("family"),
        value: state.family,
        options: ["round", "tilted", "weak"].map((value) => ({
          value,
          name: say(value),
          ink: "loss",
        })),
        /** @param {PlaneState["family"]} family */
        set: (family) => stage.change({ family }),
      },
    ],
  };
}
