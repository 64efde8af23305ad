// How Oca's events look and read. Every square comes from the event.

/** @import { GameEvent, Oca } from "../api/types.js" */
/** @import { Frame, Table } from "../table/types.js" */
import { SmallDice } from "../ui/die.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { pictureOf, place, squareAt, START } from "./squares.js";

const STEP_MS = 170;

/** Whether a leg goes square by square, not through the air. @param {GameEvent} [event] */
export const walks = (event) => ["advance", "bounce", "repeat"].includes(event?.cause ?? "");

/** @param {Oca} game @returns {Oca} */
export function rewind(game) {
  const players = game.players.map((player) => ({ ...player, position: START, waiting: undefined, resigned: false }));
  return { ...game, status: "playing", players, turn: { player: players[0]?.name ?? "" } };
}

/** @param {Oca} game @param {GameEvent} event @returns {Frame<Oca>[]} */
export function frames(game, event) {
  const { player, from, to } = event;
  /** @param {number} position @param {number} ms */
  const on = (position, ms) => {
    const players = game.players.map((each) =>
      each.name === player ? { ...each, position, waiting: undefined } : each,
    );
    return { game: { ...game, players }, ms };
  };
  switch (event.type) {
    case "rolled":
      return [{ game: game.turn?.player === player ? game : { ...game, turn: { player } }, ms: 750 }];
    case "moved": {
      if (!walks(event) || matchMedia("(prefers-reduced-motion: reduce)").matches) return [on(to, 900)];
      const between = Math.max(0, Math.abs(to - from) - 1);
      const steps = Array.from({ length: between }, (_, step) => on(from + Math.sign(to - from) * (step + 1), STEP_MS));
      return [...steps, on(to, 500)];
    }
    case "rested":
    case "trapped":
    case "released":
    case "skipped":
      return [{ game, ms: 400 }];
    default:
      return [];
  }
}

/** What is said at a jump that earns another throw. @param {GameEvent} leg @param {Table<Oca>} table */
function rhyme(leg, { game, log }) {
  const square = leg.cause === "jump" && squareAt(game, leg.from);
  if (!square || !log.findLast(({ type, seq }) => type === "rolled" && seq < leg.seq)?.rollAgain) return null;
  /** @type {Record<string, string>} */
  const rhymes = t.oca.rhymes;
  return html` <em>${rhymes[pictureOf(square)] ?? t.oca.throwAgain}</em>`;
}

/** @param {GameEvent} event @param {Table<Oca>} table */
export function tell(event, table) {
  const { game } = table;
  const { player } = event;
  const words = t.oca;
  switch (event.type) {
    case "rolled":
      return html`<strong>${t.throws(player)}</strong> <${SmallDice} faces=${event.thrown} />`;
    case "moved": {
      /** @type {Record<string, (player: string, to: string) => string>} */
      const legs = words.legs;
      return [(legs[event.cause] ?? words.legs.advance)(player, place(game, event.to)), rhyme(event, table)];
    }
    case "rested":
      return words.rests(player, event.turns);
    case "trapped":
      return words.isTrapped(player);
    case "released":
      return words.isReleased(player);
    case "skipped":
      return words.misses(player, place(game, event.square));
    default:
      return null;
  }
}
