/** @import { Generala, Schemas } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { useState } from "preact/hooks";
import { get } from "../api/request.js";
import { SmallDice } from "../ui/die.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** The best move, once it is asked for and until the game moves on. @param {Table<Generala>} table */
export function useHint({ game, path, myTurn }) {
  const [askedAt, setAskedAt] = useState(0);
  const { value, error, retry } = useLoaded(myTurn && askedAt === game.version && askedAt, () => get(`${path}/advice`));
  return {
    best: /** @type {Schemas["Choice"] | undefined} */ (value?.moves[0]),
    error,
    asked: myTurn && askedAt === game.version,
    ask: () => (error ? retry() : setAskedAt(game.version)),
  };
}

/** A move in words. @param {{ choice: Schemas["TrialMove"] & { points?: number } }} props */
export function Move({ choice: { box, points, holdFaces = [] } }) {
  const words = t.generala;
  if (box) return words.offer(words.boxes[box], points);
  return holdFaces.length === 0 ? words.throwAll : html`${words.hold} <${SmallDice} faces=${holdFaces} />`;
}

/** Where some faces lie among the dice. @param {number[]} faces @param {number[]} dice */
export function positionsOf(faces, dice) {
  /** @type {number[]} */
  const positions = [];
  for (const face of faces) {
    positions.push(dice.findIndex((die, position) => die === face && !positions.includes(position)));
  }
  return positions;
}
