/** @import { Club, Member } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */

/** What may have changed: a member, the list of members, the games, this member's own games, the results, a tournament itself, or who else has entered one. @typedef {"members" | "roll" | "games" | "own" | "results" | "rounds" | "entries"} Topic */

/**
 * What a club's screens are given.
 *
 * @typedef {object} ClubView
 * @property {Club} club
 * @property {string} path its route
 * @property {Kind[]} kinds
 * @property {Member} [me] this browser's member, while its token works
 * @property {Record<Topic, number>} news each figure grows when its topic should be read again
 * @property {Set<string>} ownGames the ids of the games whose every turn is news
 * @property {() => void} refresh reads the club and the member again
 * @property {<T>(request: (token?: string) => Promise<T>) => Promise<T>} signed makes a request as the member
 */

export {};
