// What the special squares are called and how they are pictured. Where they lie and what they do comes with the game.

/** @import { Oca, Schemas } from "../api/types.js" */
import { t } from "../words/index.js";

/** How many dice the player in turn throws. @param {Oca} game */
export function diceInTurn({ rules: { diceCount, oneDieFrom = Infinity }, players, turn }) {
  return (players.find(({ name }) => name === turn?.player)?.position ?? 0) >= oneDieFrom ? 1 : diceCount;
}

export const START = 0;

/** @type {Map<string | undefined, keyof typeof t.oca.squares>} */
const KNOWN = new Map([
  ["The Goose", "goose"],
  ["The Bridge", "bridge"],
  ["The Inn", "inn"],
  ["The Dice", "dice"],
  ["The Well", "well"],
  ["The Maze", "maze"],
  ["The Prison", "prison"],
  ["Death", "death"],
]);

/** @param {Schemas["Square"]} square */
export const leadsBack = ({ square, to }) => to !== undefined && to < square;

/** A square of somebody's own board is pictured by its effect. @param {Schemas["Square"]} square */
export const pictureOf = (square) => KNOWN.get(square.name) ?? (leadsBack(square) ? "back" : square.effect);

/** The class that colours it. Whatever its picture, a way back never looks like a gain. @param {Schemas["Square"]} square */
export const lookOf = (square) => (leadsBack(square) ? "setback" : pictureOf(square));

/** @param {Schemas["Square"]} square */
export function nameOf(square) {
  const known = KNOWN.get(square.name);
  return known ? t.oca.squares[known] : (square.name ?? "");
}

/** @param {Oca} game @param {number} number */
export const squareAt = (game, number) => game.rules.squares.find(({ square }) => square === number);

/** "12", "6 (The Bridge)" or "Start". @param {Oca} game @param {number} number */
export function place(game, number) {
  const square = squareAt(game, number);
  if (number === START) return t.oca.start;
  return square?.name ? `${number} (${nameOf(square)})` : String(number);
}
