/** @import { Box, Generala, Schemas } from "../api/types.js" */
/** @import { View } from "../table/types.js" */
import { whyOut } from "../table/commentary.js";
import { colourOf, Counter } from "../table/counter.js";
import { standing } from "../table/log.js";
import { Die } from "../ui/die.js";
import { classes, html } from "../ui/html.js";
import { percent, t } from "../words/index.js";

import { Pager, Roster, useColumns } from "./columns.js";
import { NUMBER_BOXES, worth } from "./rule-sheet.js";

/** A box that may be written, and its points if they are known. @typedef {{ box: Box, points?: number }} Offer */

/**
 * Everyone's boxes. The column in turn shows what each open one would take, and its chance.
 *
 * @param {object} props
 * @param {View<Generala>} props.view
 * @param {Offer[]} [props.options]
 * @param {Schemas["BoxOdds"][]} [props.odds]
 * @param {Box} [props.advised]
 * @param {string} [props.focus] whose column must be in sight, if not that of the player in turn
 * @param {(box: Box, points?: number) => void} [props.choose] given while this browser may write
 * @param {(box: Box, player: string) => void} [props.correct] given where written boxes may change
 * @param {unknown} [props.children] a note to go below
 */
export function Card({ view: { game, log }, options = [], odds = [], advised, focus, choose, correct, children }) {
  const words = t.generala;
  const columns = useColumns(game, focus);
  /** @type {Record<string, string>} */
  const hands = words.hands;
  const written = standing(log).findLast(({ type }) => type === "scored" || type === "corrected");
  const inTurn = (/** @type {string} */ name) => name === game.turn?.player;
  const column = (/** @type {Schemas["GeneralaPlayer"]} */ { name, resigned }) =>
    classes({
      [colourOf(game, name)]: true,
      lit: inTurn(name) || game.winners.includes(name),
      wide: inTurn(name),
      resigned,
    });

  /** @param {Box} box */
  function openBox(box) {
    const offer = options.find((option) => option.box === box);
    const chance = odds.find((each) => each.box === box)?.probability;
    const small = chance !== undefined && html`<small>${percent(chance)}</small>`;
    if (!offer) return html`<span class="open"><span class="unseen">${words.open}</span>${small}</span>`;
    const { points } = offer;
    const label = [words.offer(words.boxes[box], points), chance !== undefined && words.chance(percent(chance))];
    return html`
      <button class=${classes({ offer: true, scores: points, advised: box === advised })} disabled=${!choose}
        aria-label=${label.filter(Boolean).join(", ")} onClick=${() => choose?.(box, points)}>
        <b>${points ?? "…"}</b>${small}
      </button>
    `;
  }

  /** @param {Schemas["GeneralaPlayer"]} player @param {Box} box */
  function cell({ name, scores }, box) {
    const points = scores[box];
    if (points === undefined) return inTurn(name) ? openBox(box) : html`<span class="unseen">${words.open}</span>`;
    const fresh = written?.player === name && written.box === box;
    const mark =
      points === 0
        ? html`<span class=${classes({ closed: true, crossed: true, fresh })} role="img" aria-label=${words.crossed} />`
        : html`<span class=${classes({ closed: true, fresh })}>${points}</span>`;
    if (!correct) return mark;
    const label = words.correctWhose(name, words.boxes[box], points);
    return html`<button class="written" aria-label=${label} onClick=${() => correct(box, name)}>${mark}</button>`;
  }

  const heads = columns.shown.map(
    (player) => html`
      <th scope="col" class=${column(player)} title=${player.name}>
        <${Counter} game=${game} name=${player.name} /><bdi class="name">${player.name}</bdi>
        ${player.resigned && html`<span class="unseen">${whyOut(log, player.name)}</span>`}
      </th>
    `,
  );
  const rows = game.rules.boxes.map((box) => {
    const face = NUMBER_BOXES.indexOf(box) + 1;
    return html`
      <tr key=${box} class=${face ? "number" : "named"}>
        <th scope="row">
          <div>
            ${face ? html`<${Die} face=${face} />` : html`<span class="worth">${worth(game.rules, box, false)}</span>`}
            <span>${words.boxes[box]}<small>${hands[box]}</small></span>
          </div>
        </th>
        ${columns.shown.map((player) => html`<td class=${column(player)}>${cell(player, box)}</td>`)}
      </tr>
    `;
  });

  return html`
    <section ref=${columns.ref} class=${classes({ card: true, panel: true, crowded: columns.crowded })} aria-label=${words.card}>
      <table>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${words.box}</span><${Pager} game=${game} columns=${columns} /></th>
            ${heads}
          </tr>
        </thead>
        <tbody>${rows}</tbody>
        <tfoot>
          <tr>
            <th scope="row">${words.total}</th>
            ${columns.shown.map((player) => html`<td class=${column(player)}>${player.total}</td>`)}
          </tr>
        </tfoot>
      </table>
      <${Roster} game=${game} columns=${columns} />
      ${children}
    </section>
  `;
}
