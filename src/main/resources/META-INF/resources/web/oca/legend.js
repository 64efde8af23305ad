/** @import { Oca, Schemas } from "../api/types.js" */
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Picture } from "./pictures.js";
import { nameOf, pictureOf } from "./squares.js";

/** @param {Schemas["Square"]} square */
function effectOf({ effect, rollAgain, turns = 1 }) {
  const { effects } = t.oca;
  if (effect === "rest") return effects.rest(turns);
  return effect === "jump" && rollAgain ? effects.jumpAndThrow : effects[effect];
}

/** What this board's special squares do. @param {{ rules: Oca["rules"] }} props */
export function Legend({ rules }) {
  const groups = Map.groupBy(rules.squares, (square) => `${square.name}: ${effectOf(square)}`);
  const entries = [...groups.values()].map((squares) => {
    const first = /** @type {Schemas["Square"]} */ (squares[0]);
    const where = squares.map(({ square, to }) => (to === undefined ? square : `${square}→${to}`));
    return html`
      <li>
        <span class="tile ${pictureOf(first)}"><${Picture} name=${pictureOf(first)} /></span>
        <span class="grow">
          <span><strong>${first.name && `${nameOf(first)}. `}</strong>${effectOf(first)}</span>
          <small class="muted">${where.join(", ")}</small>
        </span>
      </li>
    `;
  });
  return html`
    <details class="legend panel">
      <summary>${t.oca.legend}</summary>
      <p>
        ${t.oca.howToWin} ${t.oca.occupied}: ${t.oca.occupations[rules.occupied].toLowerCase()}.
        ${rules.openings.map(({ dice, to }) => ` ${t.oca.opening(dice, to)}`)}
      </p>
      <ul class="list">${entries}</ul>
    </details>
  `;
}
