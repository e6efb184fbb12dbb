// regmath's planar.py and corners.py, which give the reasoning. Tests hold the two together.

/** @typedef {[number, number]} Point */
/** @typedef {{a: number, b: number, h: number, x: number, y: number}} Bowl [[a, h], [h, b]] */

/** @type {(value: number, limit: number) => number} */
const clip = (value, limit) => Math.min(Math.max(value, -limit), limit);

/** @type {(value: number, threshold: number) => number} */
const soft = (value, threshold) => value - clip(value, threshold);

/** Half the downhill slope. @type {(bowl: Bowl, point: Point) => Point} */
export function force({ a, b, h, x, y }, [u, v]) {
  return [a * (x - u) + h * (y - v), h * (x - u) + b * (y - v)];
}

/** The rounding error of a force. @type {(bowl: Bowl) => number} */
function slack({ a, b, x, y }) {
  return 4 * Number.EPSILON * (a + b) * (Math.abs(x) + Math.abs(y));
}

/** @type {(bowl: Bowl) => {steep: number, flat: number, angle: number}} `angle` is the steep axis's */
export function axesOf({ a, b, h }) {
  const steep = (a + b) / 2 + Math.hypot((a - b) / 2, h);
  return { steep, flat: (a * b - h * h) / steep, angle: Math.atan2(h, (a - b) / 2) / 2 };
}

/** Loss plus strength·‖β‖₂² is a bowl again. @type {(bowl: Bowl, strength: number) => Bowl} */
export function withRidge(bowl, strength) {
  const [px, py] = force(bowl, [0, 0]);
  const [a, b, h] = [bowl.a + strength, bowl.b + strength, bowl.h];
  const own = bowl.a * bowl.b - h * h;
  const det = own + strength * (bowl.a + b);
  return {
    a,
    b,
    h,
    x: (own * bowl.x + strength * px) / det,
    y: (own * bowl.y + strength * py) / det,
  };
}

/** @type {(bowl: Bowl) => Bowl} */
function turned({ a, b, h, x, y }) {
  const mean = (a + b) / 4;
  return { a: mean + h / 2, b: mean - h / 2, h: (a - b) / 4, x: x + y, y: x - y };
}

/** @type {(point: Point) => Point} */
const turnedBack = ([u, v]) => [(u + v) / 2, (u - v) / 2];

/** @type {(bowl: Bowl, radius: number) => Point} */
function clippedToSquare({ a, b, h, x, y }, radius) {
  const bestY = clip(y - (h / b) * (clip(x, radius) - x), radius);
  return [clip(x - (h / a) * (bestY - y), radius), bestY];
}

/** A coordinate that nothing pushes off zero is 0. @type {(bowl: Bowl, point: Point) => Point} */
export function settledOnAxis(bowl, [x, y]) {
  /** @type {Point} */
  const onAxis = [Math.abs(x) >= Math.abs(y) ? x : 0, Math.abs(y) >= Math.abs(x) ? y : 0];
  const [fx, fy] = force(bowl, onAxis);
  const push = (onAxis[0] ? 0 : fx) + (onAxis[1] ? 0 : fy);
  return Math.abs(push) <= slack(bowl) ? onAxis : [x, y];
}

/**
 * The point, or the nearest corner on an axis if that is optimal to within rounding.
 * `opening` is the tangent of half the angle between the normals at such a corner.
 * @type {(bowl: Bowl, point: Point, radius: number, opening: number) => Point}
 */
export function settledOnCorner(bowl, point, radius, opening) {
  const axis = Math.abs(point[0]) >= Math.abs(point[1]) ? 0 : 1;
  const sign = Math.sign(point[axis]);
  /** @type {Point} */
  const corner = axis ? [0, sign * radius] : [sign * radius, 0];
  const pull = force(bowl, corner);
  return Math.abs(pull[1 - axis]) <= opening * sign * pull[axis] + slack(bowl) ? corner : point;
}

/** @type {(bowl: Bowl, radius: number) => Point} */
export function inDiamond(bowl, radius) {
  return settledOnCorner(bowl, turnedBack(clippedToSquare(turned(bowl), radius)), radius, 1);
}

/** @type {(bowl: Bowl, radius: number) => Point} */
export function inSquare(bowl, radius) {
  const point = clippedToSquare(bowl, radius);
  const [signX, signY] = point.map((value) => (value < 0 ? -1 : 1));
  const [fx, fy] = force(bowl, [radius * signX, radius * signY]);
  const holds = Math.min(signX * fx, signY * fy) >= -slack(bowl);
  return holds ? [radius * signX, radius * signY] : settledOnAxis(bowl, point);
}

/** @type {(bowl: Bowl, strength: number) => Point} */
export function lasso(bowl, strength) {
  const { a, b, h } = bowl;
  const [px, py] = force(bowl, [0, 0]);
  const limit = strength / 2;
  const [zx, zy] = clippedToSquare({ a: b, b: a, h: -h, x: px, y: py }, limit);
  const fromDual = Math.abs(zx) >= limit ? bowl.x - (b * zx - h * zy) / (a * b - h * h) : 0;
  const y = soft(py - h * fromDual, limit) / b;
  const x = soft(px - h * y, limit) / a;

  const loose = limit + slack(bowl);
  const first = Math.abs(x) >= Math.abs(y);
  /** @type {Point} */
  const onAxis = [
    first && Math.abs(px) > loose ? soft(px, limit) / a : 0,
    !first && Math.abs(py) > loose ? soft(py, limit) / b : 0,
  ];
  return Math.abs(force(bowl, onAxis)[first ? 1 : 0]) <= loose ? onAxis : [x, y];
}

/** @type {(bowl: Bowl, strength: number) => Point} */
export function maxPenalized(bowl, strength) {
  return settledOnAxis(bowl, turnedBack(lasso(turned(bowl), strength / 2)));
}
