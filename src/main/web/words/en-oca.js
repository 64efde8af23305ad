/** @import { OfBoth, OfName, OfNames, OfNumber } from "./types.js" */

/** @type {OfNumber} */
const turns = (count) => (count === 1 ? "a turn" : `${count} turns`);

export const oca = {
  title: "Oca",
  blurb: "The Game of the Goose. Race round the spiral to square 63, over the bridge and clear of the well.",
  /** @type {OfNumber} */
  board: (squares) => `The board: a spiral of ${squares} squares`,
  start: "Start",
  /** @type {OfName} */ square: (place) => `Square ${place}`,
  squares: {
    goose: "The Goose",
    bridge: "The Bridge",
    inn: "The Inn",
    dice: "The Dice",
    well: "The Well",
    maze: "The Maze",
    prison: "The Prison",
    death: "Death",
  },

  legs: {
    /** @type {OfNames} */ advance: (name, to) => `${name} moves to ${to}.`,
    /** @type {OfNames} */ bounce: (name, to) => `${name} bounces back to ${to}.`,
    /** @type {OfNames} */ jump: (name, to) => `${name} jumps to ${to}.`,
    /** @type {OfNames} */
    back: (name, to) => `${name} goes back to ${to}.`,
    /** @type {OfNames} */ repeat: (name, to) => `${name} moves again, to ${to}.`,
    /** @type {OfNames} */ opening: (name, to) => `${name} goes straight to ${to}.`,
    /** @type {OfNames} */ prank: (name, to) => `${name} is sent to ${to}.`,
    /** @type {OfNames} */ blocked: (name, to) => `The square is taken, so ${name} returns to ${to}.`,
  },
  rhymes: {
    goose: "Goose to goose, and throw again!",
    bridge: "Bridge to bridge, and throw again!",
    dice: "Dice to dice, and throw again!",
  },
  throwAgain: "Throw again!",
  /** @type {OfBoth} */ rests: (name, count) => `${name} will miss ${turns(count)}.`,
  /** @type {OfName} */ isTrapped: (name) => `${name} is trapped until someone comes.`,
  /** @type {OfName} */ isReleased: (name) => `${name} is free again.`,
  /** @type {OfNames} */ misses: (name, place) => `${name} misses a turn on ${place}.`,

  toWin: "To win",
  chances: "Chance of winning",
  /** @type {OfName} */ draw: (chance) => `Nobody wins: ${chance}`,
  trapped: "trapped",
  /** @type {OfNumber} */ resting: (count) => `misses ${turns(count)}`,
  move: "Move",
  command: "Type a command",
  send: "Send",
  /** @type {OfNames} */
  badCommand: (line, example) => `“${line}” cannot be played. Send one command, such as “${example}”, or “help”.`,
  /** @type {OfName} */
  tryThis: (example) => `Try “${example}”.`,
  ownPieceOnly: "Here a command moves only your own piece. Others join by the table’s link, before it starts.",
  addExample: "add player Sara",
  /** @type {OfName} */
  moveExample: (rest) => `move ${rest}`,

  legend: "How this board plays",
  /** @type {(count: number, faces: number) => string} */
  dice: (count, faces) => `${count === 1 ? "One die" : "Two dice"} of ${faces} faces.`,
  /** @type {OfNumber} */
  landToWin: (last) => `Land exactly on ${last} to win. A longer throw bounces back.`,
  /** @type {OfNumber} */
  reachToWin: (last) => `Reach ${last} to win. A longer throw wins too.`,
  effects: {
    jump: "Jump ahead.",
    back: "Go back.",
    throwAgain: "Throw again.",
    repeat: "Move the same count again.",
    /** @type {OfNumber} */ rest: (count) => `Miss ${turns(count)}.`,
    trap: "Wait until another piece comes.",
  },
  /** @type {(dice: number[], to: number) => string} */
  opening: (dice, to) => `From Start, ${dice.join(" and ")} goes straight to ${to}.`,

  oneDieFrom: "One die from square",
  /** @type {OfNumber} */ oneDie: (square) =>
    `From square ${square}, where the edges are dotted, a piece throws one die.`,
  diceCount: "Dice",
  dieFaces: "Faces on a die",
  lastSquare: "Last square",
  exactFinish: "Only an exact throw reaches the last square",
  pauses: "Turns missed after a jump",
  occupied: "On a taken square",
  occupations: {
    share: "The pieces share it",
    prank: "The other piece goes to where you began",
    blocked: "You go back to where you began",
  },
};
