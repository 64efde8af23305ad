/** @import { GameEvent } from "../api/types.js" */
/** @import { Table } from "./types.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { colourOf } from "./counter.js";

const MOST_EVENTS = 200;

/** The events that still count. @param {GameEvent[]} log */
export function standing(log) {
  const undoings = log.filter((event) => event.type === "undone");
  return log.filter(({ seq }) => !undoings.some(({ firstSeq, lastSeq }) => firstSeq <= seq && seq <= lastSeq));
}

/** @param {GameEvent} event @param {Table} table */
function tell(event, table) {
  switch (event.type) {
    case "started":
      return event.order.length > 1 ? t.order(event.order, table.game.order === "drawn") : t.begins;
    case "timedOut":
      return t.timedOut(event.player);
    case "resigned":
      return t.resigns(event.player);
    case "undone":
      return t.undone;
    case "finished":
      return t.winners(event.winners);
    default:
      return table.kind.tell(event, table);
  }
}

/** The game in words. Screen readers speak each new line. @param {{ table: Table }} props */
export function Commentary({ table }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [table.log.length]);
  const lines = standing(table.log)
    .slice(-MOST_EVENTS)
    .map((event) => {
      const words = tell(event, table);
      return words && html`<p key=${event.seq} class=${colourOf(table.game, event.player)}>${words}</p>`;
    });
  return html`
    <h2 id="commentary">${t.commentary}</h2>
    <div ref=${box} class="commentary" role="log" aria-labelledby="commentary" tabindex="0">${lines.filter(Boolean)}</div>
  `;
}
