/** @import { Oca, Schemas } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { get } from "../api/request.js";
import { whyOut } from "../table/commentary.js";
import { colourOf, Counter } from "../table/counter.js";
import { useLoaded } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { percent, t } from "../words/index.js";
import { place, START } from "./squares.js";

/** @param {Oca} game @param {number} position */
const where = (game, position) => (position === START ? t.oca.start : t.oca.square(place(game, position)));

/** While moves play out, the last chances are no longer those of what is on the board. @param {Table<Oca>} table */
export const useChances = ({ game, path, event }) =>
  useLoaded(
    game.status === "playing" && !event && game.version,
    () => /** @type {Promise<Schemas["OcaOdds"]>} */ (get(`${path}/odds`)),
  );

/** @typedef {{ table: Table<Oca>, loaded: ReturnType<typeof useChances> }} Props */

/** @param {Schemas["OcaOdds"] | undefined} odds @param {string} name */
const chanceOf = (odds, name) => odds?.players.find((each) => each.name === name)?.probability;

/** @param {Schemas["OcaOdds"] | undefined} odds @param {number} chance */
const figure = (odds, chance) => `${odds?.method === "simulated" ? "≈" : ""}${percent(chance)}`;

/** The chances in a line, beside the dice, for a screen on which the list is out of sight. @param {Props} props */
export function ChanceLine({ table: { game }, loaded: { value: odds } }) {
  const players = game.players
    .filter(({ resigned }) => !resigned)
    .map(({ name }) => {
      const chance = chanceOf(odds, name);
      return html`<span key=${name}><${Counter} game=${game} name=${name} /><b>${chance === undefined ? "…" : figure(odds, chance)}</b></span>`;
    });
  return (
    players.length > 1 && html`<p class="chance-line" aria-hidden="true"><small>${t.oca.toWin}</small>${players}</p>`
  );
}

/** Where everyone stands, and their chance of winning. @param {Props} props */
export function Racers({ table: { game, log }, loaded }) {
  const words = t.oca;
  const odds = loaded.value;

  const rows = game.players.map(({ name, position, waiting, resigned }) => {
    const chance = chanceOf(odds, name);
    const delay = waiting && (waiting.reason === "trap" ? words.trapped : words.resting(waiting.turnsLeft ?? 1));
    return html`
      <li key=${name} class=${classes({ [colourOf(game, name)]: true, resigned })}>
        <${Counter} game=${game} name=${name} />
        <span class="grow">
          <bdi class="racer">${name}</bdi>
          <small class="muted">${resigned ? whyOut(log, name) : where(game, position)}${delay && ` · ${delay}`}</small>
        </span>
        ${
          chance !== undefined &&
          html`
          <span class="meter"><i style=${{ width: `${100 * chance}%` }} /></span>
          <b>${figure(odds, chance)}</b>
        `
        }
      </li>
    `;
  });
  return html`
    <section class="racers panel">
      <div class="row spread"><h2>${t.players}</h2>${odds && html`<small class="muted">${words.chances}</small>`}</div>
      <ul class="list">${rows}</ul>
      <${Failure} loaded=${loaded} />
      ${odds && odds.draw >= 0.005 && html`<small class="muted">${words.draw(percent(odds.draw))}</small>`}
    </section>
  `;
}
