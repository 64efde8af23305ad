/** @import { GameEvent } from "../api/types.js" */
/** @import { View } from "./types.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { colourOf } from "./counter.js";
import { ranOutOfTime, standing, verdictIn } from "./log.js";

/** A game may have 20,000 events, which would take a phone too long to draw at each move. */
const EVENTS_AT_A_TIME = 200;

/** An event in words, with the organiser who acted. @param {GameEvent} event @param {View} table */
export function tell(event, table) {
  const words = wordsFor(event, table);
  return words && event.by ? html`${words} <small class="muted">${t.club.by(event.by)}</small>` : words;
}

/** @param {GameEvent} event @param {View} table */
function wordsFor(event, table) {
  switch (event.type) {
    case "started":
      return event.order.length > 1 ? t.order(event.order, table.game.order === "drawn") : t.begins;
    case "timedOut":
      return t.timedOut(event.player);
    case "resigned":
      return event.reason === "timeout" ? t.outOnTime(event.player) : t.resigns(event.player);
    case "undone":
      return t.undone;
    case "anonymised":
      return t.club.anonymised;
    case "finished":
      return event === verdictIn(table.log) && t.winners(event.winners);
    case "corrected":
      return [table.kind.tell(event, table), event === verdictIn(table.log) && ` ${t.winners(event.winners)}`];
    default:
      return table.kind.tell(event, table);
  }
}

/** Why a player is out of the game. @param {GameEvent[]} log @param {string} name */
export const whyOut = (log, name) => (ranOutOfTime(log, name) ? t.outOfTime : t.resigned);

/** The game in words. Screen readers speak each new line. @param {{ table: View }} props */
export function Commentary({ table }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [shown, setShown] = useState(EVENTS_AT_A_TIME);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [table.log.length, t]);
  const events = standing(table.log);
  const lines = events.slice(-shown).map((event) => {
    const words = tell(event, table);
    return words && html`<p key=${event.seq} class=${colourOf(table.game, event.player)}>${words}</p>`;
  });
  return html`
    <div ref=${box} class="commentary" role="log" aria-label=${t.commentary} tabindex="0">
      ${events.length > shown && html`<button class="quiet" onClick=${() => setShown(2 * shown)}>${t.earlier}</button>`}
      ${lines.filter(Boolean)}
    </div>
  `;
}
