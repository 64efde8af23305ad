// The board's geometry: a squarish spiral cut into squares of equal length, round a pond that is the goal.
import { START } from "./squares.js";

const OUTER_RADIUS = 520;
const SQUARENESS = 2.9;
const START_LENGTH = 1.9;
const SAMPLES = 1500;

/** The size of a square on the usual board, for which pictures and pieces are drawn. */
const USUAL = { width: 114, length: 92 };

/** @typedef {[x: number, y: number]} Point */

/** A longer board winds more often, and always ends on the same side of the pond. @param {number} lastSquare */
function windingOf(lastSquare) {
  if (lastSquare <= 36) return { turns: 1.62, pitch: 180 };
  return lastSquare <= 80 ? { turns: 2.62, pitch: 126 } : { turns: 3.62, pitch: 94 };
}

/** @param {Point[]} points */
const outline = (points) => `M${points.join("L")}Z`;

/** @param {number} lastSquare */
export function spiralOf(lastSquare) {
  const { turns, pitch } = windingOf(lastSquare);
  const width = pitch - 12;

  /** @param {number} turn from the start, anticlockwise @param {number} depth from the outer edge (0) to the inner (1) @returns {Point} */
  function point(turn, depth) {
    const angle = 2 * Math.PI * (0.36 - turn);
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const stretch = (Math.abs(x) ** SQUARENESS + Math.abs(y) ** SQUARENESS) ** (-1 / SQUARENESS);
    const radius = (OUTER_RADIUS - pitch * turn - width * depth) * stretch;
    return [Math.round(x * radius * 10) / 10, Math.round(y * radius * 10) / 10];
  }

  /** @param {number} from @param {number} to @param {number} depth @param {number} steps */
  const arc = (from, to, depth, steps) =>
    Array.from({ length: steps + 1 }, (_, step) => point(from + ((to - from) * step) / steps, depth));

  let length = 0;
  const lengths = arc(0, turns, 0.6, SAMPLES).map(([x, y], sample, all) => {
    const [lastX, lastY] = all[sample - 1] ?? [x, y];
    return (length += Math.hypot(x - lastX, y - lastY));
  });
  const each = length / (lastSquare - 1 + START_LENGTH);

  /** Where a square begins, in turns. @param {number} number */
  function cut(number) {
    const along = number === START ? 0 : (number - 1 + START_LENGTH) * each;
    return (turns * lengths.findLastIndex((sofar) => sofar <= along + 1e-6)) / SAMPLES;
  }

  const cells = Array.from({ length: lastSquare }, (_, number) => {
    const [from, to] = [cut(number), cut(number + 1)];
    const middle = (from + to) / 2;
    return {
      outline: outline([...arc(from, to, 0, 8), ...arc(to, from, 1, 8)]),
      centre: point(middle, 0.5),
      picture: point(middle, 0.38),
      caption: point(middle, 0.83),
    };
  });

  const rim = arc(0, 1, -16 / width, 90);
  const [xs, ys] = [rim.map(([x]) => x), rim.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    /** From Start to the square before the goal. */
    cells,
    pond: {
      outline: outline(arc(turns - 1, turns, 0.6, 60)),
      centre: /** @type {Point} */ ([-72, -98]),
      picture: /** @type {Point} */ ([-48, 28]),
    },
    scale: Math.min(width / USUAL.width, each / USUAL.length),
    viewBox: [left, top, Math.max(...xs) - left, Math.max(...ys) - top].join(" "),
  };
}
