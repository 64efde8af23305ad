/** @import { Oca, Schemas } from "../api/types.js" */
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Tile } from "./pictures.js";
import { leadsBack, lookOf, nameOf, pictureOf } from "./squares.js";

/** @param {Schemas["Square"]} square */
function effectOf(square) {
  const { effects } = t.oca;
  const { effect, rollAgain, turns } = square;
  const first = effect !== "rest" && effects[leadsBack(square) ? "back" : effect];
  return [first, rollAgain && effects.throwAgain, turns && effects.rest(turns)].filter(Boolean).join(" ");
}

/** How this board plays, and what its special squares do. @param {{ rules: Oca["rules"], open?: boolean }} props */
export function Legend({ rules, open }) {
  const groups = Map.groupBy(rules.squares, (square) => `${square.name}: ${effectOf(square)}`);
  const entries = [...groups.values()].map((squares) => {
    const first = /** @type {Schemas["Square"]} */ (squares[0]);
    const where = squares.map(({ square, to }) => (to === undefined ? square : `${square}→${to}`));
    return html`
      <li>
        <${Tile} name=${pictureOf(first)} look=${lookOf(first)} />
        <span class="grow">
          <span><strong>${first.name && `${nameOf(first)}. `}</strong>${effectOf(first)}</span>
          <small class="muted">${where.join(", ")}</small>
        </span>
      </li>
    `;
  });
  return html`
    <details class="legend panel" open=${open}>
      <summary>${t.oca.legend}</summary>
      <p>
        ${t.oca.dice(rules.diceCount, rules.dieFaces)} ${t.oca[rules.exactFinish ? "landToWin" : "reachToWin"](rules.lastSquare)}${" "} ${t.oca.occupied}: ${t.oca.occupations[rules.occupied].toLowerCase()}.
        ${rules.oneDieFrom && ` ${t.oca.oneDie(rules.oneDieFrom)}`}
        ${rules.openings.map(({ dice, to }) => ` ${t.oca.opening(dice, to)}`)}
      </p>
      <ul class="list">${entries}</ul>
    </details>
  `;
}
