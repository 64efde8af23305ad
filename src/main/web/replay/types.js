/** @import { GameEvent } from "../api/types.js" */
/** @import { Loaded } from "../ui/hooks.js" */

/** One move with all that follows from it. `version` is the game's once they have happened. @typedef {{ events: GameEvent[], version: number }} Step */

/** One player's prospects, after some of the events. @typedef {{ name: string, points: { seq: number, value: number }[] }} Line */

/**
 * What the service makes of a game's course.
 *
 * @typedef {object} Analysis
 * @property {Loaded<unknown>} loaded
 * @property {string} title
 * @property {(value: number) => string} format
 * @property {Line[]} lines
 * @property {[low: number, high: number]} [range] by default that of the values
 * @property {string[]} [rounds] that of each step, in words
 * @property {Set<number>} [mistakes] the `seq` of each event in which a person did worse than they could have
 * @property {(event: GameEvent) => unknown} [note] what to put beside an event
 */

export {};
