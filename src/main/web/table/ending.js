/** @import { Player } from "../api/types.js" */
/** @import { Table } from "./types.js" */
import { useEffect, useRef } from "preact/hooks";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { t } from "../words/index.js";
import { whyOut } from "./commentary.js";
import { Counter } from "./counter.js";
import { checkDice } from "./fairness.js";
import { standing } from "./log.js";
import { memoryOf } from "./memory.js";
import { Rematch } from "./rematch.js";
import { Undo, UndoNote } from "./tools.js";

const VERDICT_ICONS = { fair: "check", undone: "undo", unfair: "close", unable: "close" };

/** Why the game ended, unless it just ran its course. @param {Table} table */
function reasonOf({ game, log }) {
  const resignation = standing(log).findLast((event) => event.type === "resigned");
  /** @type {Record<string, string>} */
  const reasons = t.endReasons;
  const onTime = game.endReason === "resignation" && resignation?.reason === "timeout";
  return onTime ? t.outOnTime(resignation.player) : reasons[game.endReason ?? ""];
}

/** Who won, how everyone placed, and the way to the next game. @param {{ table: Table }} props */
export function Ending({ table }) {
  const { game, path } = table;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);

  return html`
    <section class="ending felt stack centred">
      ${game.winners.length > 0 && html`<span class="crown"><${Icon} name="crown" /></span>`}
      <h2 ref=${heading} tabindex="-1">${t.winners(game.winners)}</h2>
      ${reasonOf(table) && html`<p>${reasonOf(table)}</p>`}
      ${game.winners.length > 0 && html`<${Places} table=${table} />`}
      <div class="row" aria-live="polite">
        <${Rematch} table=${table} />
        <a class="button" href="#/${path}/replay">${t.replay}</a>
        <${Undo} table=${table} />
      </div>
      <${UndoNote} table=${table} />
    </section>
  `;
}

/** @param {{ table: Table }} props */
function Places({ table: { kind, game, log } }) {
  /** @type {Player[]} */
  const players = game.players;
  const rows = players
    .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(
      (player) => html`
        <li key=${player.name}>
          <b>${player.place}.</b>
          <${Counter} game=${game} name=${player.name} />
          <bdi class="grow">${player.name}</bdi>
          <span>${player.resigned ? whyOut(log, player.name) : kind.standing(player)}</span>
        </li>
      `,
    );
  return html`<ol class="places list" aria-label=${t.places}>${rows}</ol>`;
}

/** The verdict of this browser on the service's dice. @param {{ table: Table }} props */
export function DiceCheck({ table: { game, log } }) {
  const commitment = memoryOf(game.id)?.commitment ?? game.fairness.commitment;
  const { value: check } = useLoaded(game.version, () => checkDice(game, log, commitment));
  if (!check || check.thrown === 0) return null;
  return html`
    <details class="panel dice-check ${check.verdict}">
      <summary>
        <${Icon} name=${VERDICT_ICONS[check.verdict]} />${t.verdicts[check.verdict](check)}
      </summary>
      <div class="stack">
        <p>${t.howChecked} ${check.supplied > 0 && t.notChecked(check.supplied)}</p>
        <dl>
          <dt>${t.commitment}</dt>
          <dd><code>${commitment}</code></dd>
          <dt>${t.seed}</dt>
          <dd><code>${game.fairness.seed}</code></dd>
        </dl>
      </div>
    </details>
  `;
}
