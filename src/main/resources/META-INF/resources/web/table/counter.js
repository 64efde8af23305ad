/** @import { Game } from "../api/types.js" */
import { html } from "../ui/html.js";

const COLOURS = 8;

/** The class that gives `--seat` a player's colour. @param {Game} game @param {string} [name] */
export const colourOf = (game, name) => `seat-${game.players.findIndex((player) => player.name === name) % COLOURS}`;

/** A letter for a name, or its digit for one like "Player 2". @param {string} name */
export const initialOf = (name) =>
  (name.match(/(?<= )\d$/)?.[0] ?? name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0] ?? "").toUpperCase();

/** A player's coloured counter. @param {{ game: Game, name: string }} props */
export const Counter = ({ game, name }) =>
  html`<span class="counter ${colourOf(game, name)}" aria-hidden="true" data-initial=${initialOf(name)} />`;
