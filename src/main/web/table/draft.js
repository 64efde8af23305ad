/** @import { View } from "./types.js" */
import { useState } from "preact/hooks";
import { memoryOf, note } from "./memory.js";

/** What a player has chosen of a move: the positions held, or the real dice entered. @typedef {{ held?: number[], dice?: number[], served?: boolean }} Draft */

/** These may come in the middle of someone else's turn, and leave it as it was. */
const ASIDES = ["resigned", "corrected", "anonymised"];

/** The same for as long as the same move is due. @param {View<any>} table */
export const momentOf = ({ game, log }) =>
  `${game.players.findIndex((/** @type {{ name: string }} */ { name }) => name === game.turn?.player)} ${log.findLast(({ type }) => !ASIDES.includes(type))?.seq}`;

/** The move that is being put together. It outlives a reload. @param {View<any>} table @returns {[Draft, (change: Draft) => void]} */
export function useDraft(table) {
  const [, redraw] = useState({});
  const moment = momentOf(table);
  const stored = memoryOf(table.game.id)?.draft;
  const draft = stored?.moment === moment ? stored : {};

  /** @param {Draft} more */
  function change(more) {
    note(table.game.id, { draft: { ...draft, ...more, moment } });
    redraw({});
  }

  return [draft, change];
}
