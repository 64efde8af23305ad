// Which players' columns the score table shows. It never scrolls sideways, so no figure is ever half in sight.
/** @import { Generala } from "../api/types.js" */
import { useState } from "preact/hooks";
import { colourOf, Counter } from "../table/counter.js";
import { useSize } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { t } from "../words/index.js";

/** In rem, as card.css has them. */
const LABELS = 7;
const ROOMY_LABELS = 11.5;
const COLUMN_IN_TURN = 5.25;
const NARROWEST = 3;
const DIGIT = 0.75;

/** As many as fit, in pages. The page of the player in turn comes up by itself. @param {Generala} game @param {string} [other] whose page should instead */
export function useColumns({ players, turn, winners, round }, other) {
  const { ref, width } = useSize();
  const digits = Math.max(...players.map(({ total }) => String(total).length));
  const fit = 1 + Math.floor((width - LABELS - COLUMN_IN_TURN) / Math.max(NARROWEST, DIGIT * digits + 0.6));
  const size = Math.ceil(players.length / Math.ceil(players.length / Math.max(1, fit)));
  const focus = other ?? turn?.player ?? winners[0];
  const moment = `${round} ${focus}`;
  const [chosen, setChosen] = useState({ moment: "", seat: 0 });
  const usual = players.findIndex(({ name }) => name === focus);
  const seat = Math.max(0, chosen.moment === moment ? chosen.seat : usual);
  const first = seat - (seat % size);
  return {
    ref,
    first,
    size,
    shown: players.slice(first, first + size),
    crowded: (width - ROOMY_LABELS) / size < COLUMN_IN_TURN,
    show: (/** @type {number} */ wanted) => setChosen({ moment, seat: wanted }),
  };
}

/** @typedef {{ game: Generala, columns: ReturnType<typeof useColumns> }} Props */

/** @param {Props} props */
export function Pager({ game, columns: { first, size, show } }) {
  const count = game.players.length;
  /** @param {"back" | "forward"} way @param {number} seat */
  const turn = (way, seat) => html`
    <button class="quiet" data-repeats aria-label=${t.generala.pages[way]} disabled=${seat < 0 || seat >= count}
      onClick=${() => show(seat)}><${Icon} name=${way} /></button>
  `;
  return size < count && html`<span class="pager">${turn("back", first - size)}${turn("forward", first + size)}</span>`;
}

/** Every name in full, with its total, where the columns have no room for them. @param {Props} props */
export function Roster({ game, columns: { shown, crowded, show } }) {
  if (!crowded && shown.length === game.players.length && game.players.every(({ name }) => name.length <= 12))
    return null;
  const players = game.players.map(
    (player, seat) => html`
      <li key=${player.name}>
        <button class=${classes({ [colourOf(game, player.name)]: true, shown: shown.includes(player) })} data-repeats
          onClick=${() => show(seat)}>
          <${Counter} game=${game} name=${player.name} /><bdi class="grow">${player.name}</bdi><b>${player.total}</b>
        </button>
      </li>
    `,
  );
  return html`<ul class="roster" aria-label=${t.players}>${players}</ul>`;
}
