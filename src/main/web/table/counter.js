/** @import { Game } from "../api/types.js" */
import { html } from "../ui/html.js";

const COLOURS = 8;

/** The class that gives `--seat` a player's colour. @param {Game} game @param {string} [name] */
export const colourOf = (game, name) => `seat-${game.players.findIndex((player) => player.name === name) % COLOURS}`;

/** @param {string} name */
const lettersOf = (name) => name.match(/[\p{L}\p{N}]/gu) ?? [...name];

/** A letter for a name, or its number for one like "Player 2". @param {string} name */
const initialOf = (name) => (name.match(/(?<= )\d\d?$/)?.[0] ?? lettersOf(name)[0] ?? "").toUpperCase();

/** @type {WeakMap<Game["players"], string[]>} */
const known = new WeakMap();

/** An initial each. Equal ones gain a letter, if possible one that the other names lack at that place. @param {string[]} names */
function tagsOf(names) {
  const initials = names.map(initialOf);
  const spellings = names.map((name) => lettersOf(name.toLowerCase().normalize("NFD")));
  /** @type {string[]} */
  const tags = [];
  spellings.forEach((letters, seat) => {
    const initial = initials[seat] ?? "";
    const rivals = spellings.filter((other, theirs) => other !== letters && initials[theirs] === initial);
    const telling = letters.filter((letter, at) => at > 0 && rivals.every((other) => other[at] !== letter));
    const additions =
      rivals.length === 0 ? [""] : [...telling, ...letters.slice(1).reverse(), ..."123456789abcdefghijk"];
    tags.push(initial + additions.find((letter) => !tags.includes(initial + letter)));
  });
  return tags;
}

/** What stands for a player on their piece, and for nobody else. @param {Game} game @param {string} name */
export function tagOf({ players }, name) {
  const names = players.map((player) => player.name);
  if (!known.has(players)) known.set(players, tagsOf(names));
  return known.get(players)?.[names.indexOf(name)] ?? "";
}

/** A player's coloured counter. @param {{ game: Game, name: string }} props */
export const Counter = ({ game, name }) =>
  html`<span class="counter ${colourOf(game, name)}" aria-hidden="true" data-tag=${tagOf(game, name)} />`;
