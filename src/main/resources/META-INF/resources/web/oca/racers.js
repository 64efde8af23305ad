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

/** Where everyone stands, and their chance of winning. @param {{ table: Table<Oca> }} props */
export function Racers({ table: { game, log, path, event } }) {
  const words = t.oca;
  const playing = game.status === "playing";
  // While moves play out, the last chances are no longer those of what is on the board.
  const loaded = useLoaded(
    playing && !event && game.version,
    () => /** @type {Promise<Schemas["OcaOdds"]>} */ (get(`${path}/odds`)),
  );
  const odds = loaded.value;

  const rows = game.players.map(({ name, position, waiting, resigned }) => {
    const chance = odds?.players.find((each) => each.name === name)?.probability;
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
          <b>${odds?.method === "simulated" && "≈"}${percent(chance)}</b>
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
