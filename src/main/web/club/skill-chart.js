/** @import { Schemas } from "../api/types.js" */
import { html } from "../ui/html.js";
import { dateOf, signed, t } from "../words/index.js";

const WIDTH = 320;
const HEIGHT = 150;
const MARGIN = 10;
const AXIS = 36;
const FOOT = 16;

/** A dot for each game, and a line for the mean so far, in which a game weighs as its turns. @param {{ results: Schemas["MemberResult"][] }} props newest first */
export function SkillChart({ results }) {
  const games = results.flatMap(({ skill, ...rest }) => (skill === undefined ? [] : [{ skill, ...rest }])).reverse();
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return null;
  let turns = 0;
  let sum = 0;
  const means = games.map((game) => (sum += game.skill * game.turns) / (turns += game.turns));
  const low = Math.floor(Math.min(-1, ...games.map(({ skill }) => skill)) / 10) * 10;
  const x = (/** @type {number} */ index) => AXIS + ((WIDTH - AXIS - MARGIN) * (index + 0.5)) / games.length;
  const y = (/** @type {number} */ skill) => MARGIN + ((HEIGHT - FOOT - 2 * MARGIN) * skill) / low;
  const grid = [0, low / 2, low].map(
    (value) =>
      html`<path class="grid" d="M${AXIS} ${y(value)}H${WIDTH - MARGIN}" /><text x=${AXIS - 4} y=${y(value)}>${String(value).replace("-", "−")}</text>`,
  );
  const summary = t.club.skillOver(games.length, signed(sum / turns));
  return html`
    <figure class="chart skill seat-1">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${summary}>
        ${grid}
        <polyline points=${means.map((mean, index) => `${x(index)},${y(mean)}`).join(" ")} />
        ${games.map(({ skill }, index) => html`<circle cx=${x(index)} cy=${y(skill)} r="3" />`)}
        <text class="first" x=${AXIS} y=${HEIGHT - MARGIN}>${dateOf(Date.parse(first.finishedAt))}</text>
        ${last !== first && html`<text x=${WIDTH - MARGIN} y=${HEIGHT - MARGIN}>${dateOf(Date.parse(last.finishedAt))}</text>`}
      </svg>
      <figcaption><strong>${summary}</strong> <span class="muted">${t.club.chartKey}</span></figcaption>
    </figure>
  `;
}
