// The board's geometry: a squarish spiral cut into squares of equal length, round a pond that is the goal.

import { GOAL, START } from "./squares.js";

const OUTER_RADIUS = 520;
const PITCH = 126;
const WIDTH = 114;
const TURNS = 2.62;
const SQUARENESS = 2.9;
const START_LENGTH = 1.9;
const SAMPLES = 1500;

/** @typedef {[x: number, y: number]} Point */

/** @param {number} turn from the start, anticlockwise @param {number} depth from the outer edge (0) to the inner (1) @returns {Point} */
function point(turn, depth) {
  const angle = 2 * Math.PI * (0.36 - turn);
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const stretch = (Math.abs(x) ** SQUARENESS + Math.abs(y) ** SQUARENESS) ** (-1 / SQUARENESS);
  const radius = (OUTER_RADIUS - PITCH * turn - WIDTH * depth) * stretch;
  return [Math.round(x * radius * 10) / 10, Math.round(y * radius * 10) / 10];
}

/** Where each square begins, and the last one ends, in turns. */
function cuts() {
  const turnAt = (/** @type {number} */ sample) => (TURNS * sample) / SAMPLES;
  let length = 0;
  const lengths = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const [[x0, y0], [x1, y1]] = [point(turnAt(sample - 1), 0.6), point(turnAt(sample), 0.6)];
    return (length += sample && Math.hypot(x1 - x0, y1 - y0));
  });
  const each = length / (GOAL - 1 + START_LENGTH);
  return Array.from({ length: GOAL + 1 }, (_, number) => {
    const along = number === START ? 0 : (number - 1 + START_LENGTH) * each;
    return turnAt(lengths.findLastIndex((sofar) => sofar <= along));
  });
}

/** @param {number} from @param {number} to @param {number} depth @param {number} steps */
const arc = (from, to, depth, steps) =>
  Array.from({ length: steps + 1 }, (_, step) => point(from + ((to - from) * step) / steps, depth));

/** @param {Point[]} points */
const outline = (points) => `M${points.join("L")}Z`;

const CUTS = cuts();

/** From Start to the square before the goal. */
export const CELLS = CUTS.slice(0, -1).map((from, number) => {
  const to = CUTS[number + 1] ?? TURNS;
  const middle = (from + to) / 2;
  return {
    outline: outline([...arc(from, to, 0, 6), ...arc(to, from, 1, 6)]),
    centre: point(middle, 0.5),
    picture: point(middle, 0.38),
    caption: point(middle, 0.83),
  };
});

export const POND = {
  outline: outline(arc(TURNS - 1, TURNS, 0.6, 60)),
  centre: /** @type {Point} */ ([-72, -98]),
  picture: /** @type {Point} */ ([-48, 28]),
};

/** @param {number} number */
export const centreOf = (number) => (CELLS[number] ?? POND).centre;

export const VIEW_BOX = (() => {
  const rim = arc(0, 1, -0.15, 90);
  const [xs, ys] = [rim.map(([x]) => x), rim.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top].join(" ");
})();
