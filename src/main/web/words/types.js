// The shapes of the phrases that have gaps.

/** @typedef {(name: string) => string} OfName */
/** @typedef {(number: number) => string} OfNumber */
/** @typedef {(name: string, other: string) => string} OfNames */
/** @typedef {(name: string, number: number) => string} OfBoth */

export {};
