/** @import { FunctionComponent } from "preact" */
/** @import { Game, GameEvent } from "../api/types.js" */

/** A moment of playback, and how many milliseconds it lasts. @template G @typedef {{ game: G, ms: number }} Frame */

/**
 * All that the shared screens need to know of one game.
 *
 * @template {Game} [G=any]
 * @typedef {object} Kind
 * @property {"generala" | "oca"} name the first segment of its routes
 * @property {("local" | "online" | "pad")[]} modes the ways to set it up
 * @property {{ rules: { preset: string }, dicePolicy?: "server" }} usual the settings that it is offered with
 * @property {boolean} levels whether its computer players differ
 * @property {FunctionComponent} Art
 * @property {FunctionComponent<any>} HouseRules
 * @property {FunctionComponent<{ table: Table<G> }>} Play
 * @property {(game: G) => G} rewind the game as it looked before the first move
 * @property {(game: G, event: GameEvent, own: boolean) => Frame<G>[]} frames how an event plays out on screen
 * @property {(event: GameEvent, table: Table<G>) => unknown} tell one of its own events, for the commentary
 */

/**
 * A game as this browser shows it, and the means to play it.
 *
 * @template {Game} [G=Game]
 * @typedef {object} Table
 * @property {Kind<G>} kind
 * @property {string} path the game's route
 * @property {G} game behind the service's while events play out
 * @property {GameEvent[]} log the events told so far, those undone included
 * @property {GameEvent} [event] the one that is playing out
 * @property {boolean} settled whether `game` is the service's own, with no request under way
 * @property {string} [me] with seats, this browser's player
 * @property {boolean} myTurn whether this browser may move now
 * @property {(action: string, body?: object | string) => Promise<G | undefined>} act nothing if it is refused
 * @property {(action: string, body: object) => Promise<G | undefined>} move as `act`, unless the game has moved on
 */

export {};
