// How Oca's events look and read. Every square comes from the event.

/** @import { GameEvent, Oca } from "../api/types.js" */
/** @import { Frame, View } from "../table/types.js" */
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
  /** @param {Partial<Oca["players"][number]>} change @param {number} ms */
  const frame = (change, ms) => {
    const players = game.players.map((each) => (each.name === player ? { ...each, ...change } : each));
    return { game: { ...game, players }, ms };
  };
  const on = (/** @type {number} */ position, /** @type {number} */ ms) => frame({ position }, ms);
  const resting = (/** @type {number} */ turnsLeft) => (turnsLeft > 0 ? { reason: "rest", turnsLeft } : undefined);
  const waiting = game.players.find(({ name }) => name === player)?.waiting;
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
      return [frame({ waiting: resting(event.turns) }, 400)];
    case "trapped":
      return [frame({ waiting: { reason: "trap" } }, 400)];
    case "released":
      return [frame({ waiting: undefined }, 400)];
    case "skipped":
      return [
        frame({ waiting: event.reason === "rest" ? resting((waiting?.turnsLeft ?? 1) - 1) : { reason: "trap" } }, 400),
      ];
    default:
      return [];
  }
}

/** What is said at a jump that earns another throw. @param {GameEvent} leg @param {View<Oca>} table */
function rhyme(leg, { game, log }) {
  const square = leg.cause === "jump" && squareAt(game, leg.from);
  if (!square || !log.findLast(({ type, seq }) => type === "rolled" && seq < leg.seq)?.rollAgain) return null;
  /** @type {Record<string, string>} */
  const rhymes = t.oca.rhymes;
  return html` <em>${rhymes[pictureOf(square)] ?? t.oca.throwAgain}</em>`;
}

/** @param {GameEvent} event @param {View<Oca>} table */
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
      const cause = event.cause === "jump" && event.to < event.from ? "back" : event.cause;
      return [(legs[cause] ?? words.legs.advance)(player, place(game, event.to)), rhyme(event, table)];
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
