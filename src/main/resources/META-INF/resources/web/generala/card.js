/** @import { Box, Generala, Schemas } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { useEffect, useRef } from "preact/hooks";
import { standing } from "../table/commentary.js";
import { colourOf, Counter } from "../table/counter.js";
import { Die } from "../ui/die.js";
import { classes, html } from "../ui/html.js";
import { percent, t } from "../words/index.js";

/** A box that may be written. `more` says that a bonus comes on top. @typedef {{ box: Box, points?: number, more?: boolean }} Offer */

const NUMBER_BOXES = ["ones", "twos", "threes", "fours", "fives", "sixes"];

/**
 * Everyone's boxes. The column in turn shows what each open one would take, and its chance.
 *
 * @param {object} props
 * @param {Table<Generala>} props.table
 * @param {Offer[]} props.options
 * @param {Schemas["BoxOdds"][]} props.odds
 * @param {boolean} props.withOdds
 * @param {Box} [props.advised]
 * @param {(box: Box, points?: number) => void} props.choose
 */
export function Card({ table: { game, log, myTurn }, options, odds, withOdds, advised, choose }) {
  const words = t.generala;
  /** @type {Record<string, string>} */
  const hands = words.hands;
  const written = standing(log).findLast((event) => event.type === "scored");
  const inTurn = (/** @type {string} */ name) => name === game.turn?.player;
  const column = (/** @type {Schemas["GeneralaPlayer"]} */ { name, resigned }) =>
    classes({ [colourOf(game, name)]: true, lit: inTurn(name) || game.winners.includes(name), resigned });

  // Where the columns do not all fit, the one in turn comes into view.
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const head = /** @type {HTMLElement | null | undefined} */ (card.current?.querySelector("th.lit"));
    if (head) card.current?.scrollTo({ left: head.offsetLeft + head.offsetWidth - card.current.clientWidth });
  }, [game.turn?.player]);

  /** @param {Box} box */
  function openBox(box) {
    const offer = options.find((option) => option.box === box);
    const chance = odds.find((each) => each.box === box)?.probability;
    const small = chance !== undefined && html`<small>${percent(chance)}</small>`;
    if (!offer) return html`<span class="open"><span class="unseen">${words.open}</span>${small}</span>`;
    const { points } = offer;
    const bonus = Boolean(points && offer.more);
    const label = [
      words.offer(words.boxes[box], points),
      bonus && words.plusBonus,
      chance !== undefined && words.chance(percent(chance)),
    ];
    return html`
      <button class=${classes({ offer: true, scores: points, advised: box === advised })} disabled=${!myTurn}
        aria-label=${label.filter(Boolean).join(", ")} onClick=${() => choose(box, points)}>
        <b>${points ?? "…"}${bonus && "+"}</b>${small}
      </button>
    `;
  }

  /** @param {Schemas["GeneralaPlayer"]} player @param {Box} box */
  function cell({ name, scores }, box) {
    const points = scores[box];
    if (points === undefined) return inTurn(name) ? openBox(box) : html`<span class="unseen">${words.open}</span>`;
    const fresh = written?.player === name && written.box === box;
    return points === 0
      ? html`<span class=${classes({ closed: true, crossed: true, fresh })} role="img" aria-label=${words.crossed} />`
      : html`<span class=${classes({ closed: true, fresh })}>${points}</span>`;
  }

  const heads = game.players.map(
    (player) => html`
      <th scope="col" class=${column(player)} title=${player.name}>
        <${Counter} game=${game} name=${player.name} /><bdi class="name">${player.name}</bdi>
        ${player.resigned && html`<span class="unseen">${t.resigned}</span>`}
      </th>
    `,
  );
  const rows = game.rules.boxes.map((box) => {
    const face = NUMBER_BOXES.indexOf(box) + 1;
    return html`
      <tr key=${box} class=${face ? "number" : "named"}>
        <th scope="row">
          <div>
            ${face ? html`<${Die} face=${face} />` : html`<span class="worth">${game.rules.points[box]}</span>`}
            <span>${words.boxes[box]}<small>${hands[box]}</small></span>
          </div>
        </th>
        ${game.players.map((player) => html`<td class=${column(player)}>${cell(player, box)}</td>`)}
      </tr>
    `;
  });

  return html`
    <section ref=${card} class="card panel" aria-label=${words.card} tabindex="0">
      <table>
        <thead><tr><th scope="col"><span class="unseen">${words.box}</span></th>${heads}</tr></thead>
        <tbody>${rows}</tbody>
        <tfoot>
          <tr>
            <th scope="row">${words.total}</th>
            ${game.players.map((player) => html`<td class=${column(player)}>${player.total}</td>`)}
          </tr>
        </tfoot>
      </table>
      ${game.turn && withOdds && html`<p class="muted">${words.key}</p>`}
    </section>
  `;
}
