/** @import { FunctionComponent } from "preact" */
/** @import { Game, GameEvent } from "../api/types.js" */
/** @import { Analysis, Step } from "../replay/types.js" */
/** @import { Tie } from "../tournament/tie.js" */

/** A moment of playback, and how many milliseconds it lasts. @template G @typedef {{ game: G, ms: number }} Frame */

/**
 * All that the shared screens need to know of one game.
 *
 * @template {Game} [G=any]
 * @typedef {object} Kind
 * @property {"generala" | "oca"} name the first segment of its routes
 * @property {("local" | "online" | "pad")[]} modes the ways to set it up
 * @property {{ rules: { preset: string }, dicePolicy?: "server" }} usual the settings that it is offered with
 * @property {boolean} choices whether players make any, so that computer levels and hints mean something
 * @property {FunctionComponent} Art
 * @property {FunctionComponent<any>} HouseRules the form
 * @property {(changes: any, preset: any) => object} rulesOf what that form holds, as a request's `rules`
 * @property {FunctionComponent<{ rules: any }>} RuleSheet rules in words
 * @property {FunctionComponent<{ table: Table<G> }>} Waiting what its lobby shows of it
 * @property {FunctionComponent<{ table: Table<G> }>} Play
 * @property {FunctionComponent<{ view: View<G> }>} Picture one moment, for a replay
 * @property {(whole: View<G>, steps: Step[], version: number) => Analysis} useAnalysis
 * @property {(player: any) => string} standing how far a player has come
 * @property {(error: unknown) => boolean} [showsItself] whether its own screens tell that refusal
 * @property {(game: G) => G} rewind the game as it looked before the first move
 * @property {(game: G, event: GameEvent, own: boolean) => Frame<G>[]} frames how an event plays out on screen
 * @property {(event: GameEvent, table: View<G>) => unknown} tell one of its own events, for the commentary
 */

/**
 * What a feed has to show.
 *
 * @typedef {object} Scene
 * @property {Game} [game]
 * @property {GameEvent[]} log
 * @property {GameEvent} [event]
 * @property {Game} [answer]
 * @property {boolean} settled
 * @property {boolean} [cutOff] whether the service is out of reach
 * @property {unknown} [gone] the refusal that said so
 */

/**
 * A game at one moment.
 *
 * @template {Game} [G=Game]
 * @typedef {object} View
 * @property {Kind<G>} kind
 * @property {string} path the game's route
 * @property {G} game behind the service's while events play out
 * @property {GameEvent[]} log the events told so far, those undone included
 * @property {GameEvent} [event] the one that is playing out
 */

/**
 * The means to play a game. What is run gives nothing if it is refused.
 *
 * @template {Game} G
 * @typedef {object} Controls
 * @property {G} [answer] to this page's last request
 * @property {unknown} [error] why that was refused
 * @property {boolean} settled whether `game` is the service's own, with no request under way
 * @property {string} [me] with seats, this browser's player
 * @property {boolean} standingIn whether an organiser has chosen to move for whoever is in turn
 * @property {Tie} [tie] the game's place in a tournament
 * @property {(name?: string) => boolean} movesFor whether this browser makes that player's moves
 * @property {boolean} myTurn whether this browser may move now
 * @property {<T>(request: (token?: string) => Promise<T>) => Promise<T>} signed makes a request with the seat's token, or the member's
 * @property {(request: () => Promise<Game>) => Promise<G | undefined>} run shows what a request does
 * @property {(action: string, body: object | string, version?: number) => Promise<Game>} send such a request
 * @property {(action: string, body?: object | string) => Promise<G | undefined>} act the two together
 * @property {(action: string, body: object) => Promise<G | undefined>} move as `act`, unless the game has moved on
 * @property {() => void} discard deletes a club's game
 * @property {() => void} poll looks for news that no stream would bring
 * @property {() => void} skip ends the playback
 */

/** @template {Game} [G=Game] @typedef {View<G> & Controls<G>} Table */

export {};
