/** @import { Table } from "./types.js" */
import { useEffect, useRef } from "preact/hooks";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { t } from "../words/index.js";
import { checkDice } from "./fairness.js";
import { enter, memoryOf } from "./memory.js";
import { Undo } from "./tools.js";

/** Who won, and the way to the next game. @param {{ table: Table, detail?: string }} props */
export function Ending({ table, detail }) {
  const { game, me, act } = table;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);
  /** @type {Record<string, string>} */
  const reasons = t.endReasons;

  async function rematch() {
    const next = await act("rematch");
    const { seat, pad } = memoryOf(game.id) ?? {};
    if (next) enter(next, { seat, pad });
  }

  return html`
    <section class="ending felt stack centred">
      ${game.winners.length > 0 && html`<span class="crown"><${Icon} name="crown" /></span>`}
      <h2 ref=${heading} tabindex="-1">${t.winners(game.winners)}</h2>
      <p>${reasons[game.endReason ?? ""] ?? detail}</p>
      <div class="row" aria-live="polite">
        ${
          game.access === "open" || me
            ? html`<button class="primary" onClick=${rematch}>${game.rematchId ? t.joinRematch : t.rematch}</button>`
            : game.rematchId &&
              html`<a class="button primary" href="#/${game.game}/${game.rematchId}">${t.watchRematch}</a>`
        }
        <${Undo} table=${table} />
        <a class="button" href="#/">${t.home}</a>
      </div>
    </section>
  `;
}

/** The verdict of this browser on the service's dice. @param {{ table: Table }} props */
export function DiceCheck({ table: { game, log } }) {
  const commitment = memoryOf(game.id)?.commitment ?? game.fairness.commitment;
  const { value: check } = useLoaded(game.id, () => checkDice(game, log, commitment));
  if (!check || check.thrown === 0) return null;
  return html`
    <details class="panel dice-check ${check.verdict}">
      <summary>
        <${Icon} name=${check.verdict === "fair" ? "check" : "close"} />${t.verdicts[check.verdict](check.thrown)}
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
