/** @import { Game } from "../api/types.js" */
/** @import { Analysis } from "./types.js" */
import { colourOf, Counter } from "../table/counter.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";

const WIDTH = 320;
const HEIGHT = 120;
const MARGIN = 8;
const AXIS = 36;

/**
 * Each player's line through the game, and where they stand at one step.
 *
 * @param {{ game: Game, analysis: Analysis, versions: number[], at: number }} props the version of each step
 */
export function Chart({ game, analysis: { loaded, title, format, lines, range }, versions, at }) {
  const values = lines.flatMap(({ points }) => points.map(({ value }) => value));
  const [low, high] = range ?? [
    Math.floor(Math.min(...values) / 10) * 10,
    Math.floor(Math.max(...values) / 10) * 10 + 10,
  ];
  const x = (/** @type {number} */ step) => AXIS + ((WIDTH - AXIS - MARGIN) * step) / Math.max(1, versions.length - 1);
  const y = (/** @type {number} */ value) => MARGIN + ((HEIGHT - 2 * MARGIN) * (high - value)) / (high - low);
  const stepOf = (/** @type {number} */ seq) => versions.findIndex((version) => version >= seq);

  const grid = [low, (low + high) / 2, high].map(
    (value) =>
      html`<path class="grid" d="M${AXIS} ${y(value)}H${WIDTH - MARGIN}" /><text x=${AXIS - 4} y=${y(value)}>${format(value)}</text>`,
  );
  const curves = lines.map(({ name, points }) => {
    const corners = points
      .filter(({ seq }) => stepOf(seq) >= 0)
      .map(({ seq, value }) => `${x(stepOf(seq))},${y(value)}`);
    return html`<polyline class=${colourOf(game, name)} points=${corners.join(" ")} />`;
  });
  const key = lines.map(({ name, points }) => {
    const now = points.findLast(({ seq }) => seq <= (versions[at] ?? 0));
    return html`<li><${Counter} game=${game} name=${name} /><bdi>${name}</bdi><b>${now && format(now.value)}</b></li>`;
  });

  return html`
    <section class="chart panel stack">
      <h2>${title}</h2>
      <${Failure} loaded=${loaded} />
      ${
        values.length > 0 &&
        html`
          <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${title}>
            ${grid}${curves}<path class="now" d="M${x(at)} 0V${HEIGHT}" />
          </svg>
          <ul>${key}</ul>
        `
      }
    </section>
  `;
}
