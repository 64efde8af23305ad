// How Generala's events look and read. Every figure comes from the event.

/** @import { Box, GameEvent, Generala } from "../api/types.js" */
/** @import { Frame } from "../table/types.js" */
import { SmallDice } from "../ui/die.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

export const POSITIONS = [0, 1, 2, 3, 4];
/** @param {Generala} game @param {string} player @returns {NonNullable<Generala["turn"]>} */
const freshTurn = ({ rules }, player) => ({
  player,
  dice: [],
  heldPositions: [],
  rollsLeft: rules.throws,
  served: false,
  options: [],
});

/** @param {Generala} game @returns {Generala} */
export function rewind(game) {
  const players = game.players.map((player) => ({ ...player, scores: {}, total: 0, resigned: false }));
  return { ...game, status: "playing", round: 1, players, turn: freshTurn(game, players[0]?.name ?? "") };
}

/** @param {Generala} before @param {GameEvent} event @param {boolean} own @returns {Frame<Generala>[]} */
export function frames(before, event, own) {
  const { player, dice, heldPositions } = event;
  const written = Object.keys(before.players.find(({ name }) => name === player)?.scores ?? {});
  const game = { ...before, round: written.length + 1 };
  const turn = game.turn?.player === player ? { ...game.turn, options: [], served: false } : freshTurn(game, player);
  switch (event.type) {
    case "rolled": {
      const holding = { game: { ...game, turn: { ...turn, heldPositions } }, ms: 650 };
      const thrown = { ...turn, dice, heldPositions, rollsLeft: turn.rollsLeft - 1 };
      const landed = { game: { ...game, turn: thrown }, ms: own ? 500 : 1000 };
      return own || heldPositions.length === 0 ? [landed] : [holding, landed];
    }
    case "scored": {
      const players = game.players.map((each) =>
        each.name === player
          ? { ...each, scores: { ...each.scores, [event.box]: event.points }, total: each.total + event.points }
          : each,
      );
      return [{ game: { ...game, players, turn: { ...freshTurn(game, player), dice } }, ms: own ? 500 : 1200 }];
    }
    default:
      return [];
  }
}

/** @param {GameEvent} event */
export function tell(event) {
  const { type, player, dice, box, points, previousPoints } = event;
  // Oca's events have a square under that name.
  const from = /** @type {Box | undefined} */ (/** @type {unknown} */ (event.from));
  const words = t.generala;
  switch (type) {
    case "rolled":
      return html`${t.throws(player)} <${SmallDice} faces=${dice} />`;
    case "scored": {
      const name = words.boxes[box];
      return html`<strong>${points ? words.writes(player, points, name) : words.crosses(player, name)}</strong>`;
    }
    case "corrected":
      if (from) return words.moves(player, words.boxes[from], words.boxes[box], points);
      return words.corrects(player, words.boxes[box], previousPoints, points);
    default:
      return null;
  }
}
