/** @import { OfBoth, OfName, OfNames, OfNumber } from "./types.js" */

export const generala = {
  title: "Generala",
  blurb:
    "Five dice and three throws a turn. Chase the full, the póker and the Generala, and cross out what never comes.",
  boxes: {
    ones: "Ones",
    twos: "Twos",
    threes: "Threes",
    fours: "Fours",
    fives: "Fives",
    sixes: "Sixes",
    doble: "Doble",
    escalera: "Escalera",
    full: "Full",
    poker: "Póker",
    generala: "Generala",
    generalaDoble: "Generala doble",
  },
  hands: {
    doble: "two pairs",
    escalera: "five in a row",
    full: "three and two",
    poker: "four alike",
    generala: "five alike",
    generalaDoble: "a second one",
  },

  /** @type {(round: number, rounds: number) => string} */ round: (round, rounds) => `Round ${round} of ${rounds}`,
  dice: "Dice",
  /** @type {(position: number, face?: number) => string} */
  die: (position, face) => `Hold die ${position}: ${face ?? "not thrown"}`,
  held: "Held",
  /** @type {OfNumber} */ throwsLeft: (throws) => `${throws} left`,
  throwFirst: "Throw the dice to begin your turn.",
  holdOrWrite: "Tap dice to hold them, or choose a box.",
  writeNow: "Choose a box.",
  hint: "Hint",
  hold: "Hold",
  throwAll: "Throw all five",
  /** @type {OfName} */ write: (box) => `Write ${box}`,
  /** @type {OfNumber} */ expect: (total) => `expect ${Math.round(total)} in the end`,

  card: "Score table",
  box: "Box",
  total: "Total",
  open: "Open",
  crossed: "Crossed out",
  /** @type {(box: string, points?: number) => string} */
  offer: (box, points) => (points === 0 ? `Cross out ${box}` : `Write ${points ?? "points"} in ${box}`),
  /** @type {OfName} */ chance: (chance) => `${chance} chance this turn`,
  pages: { back: "Earlier players", forward: "More players" },
  key: "Percentages: the chance of making the box this turn, if you play for it.",
  cross: "Cross it out",
  /** @type {OfName} */ reallyCross: (box) => `Cross out ${box}?`,
  crossingMeans: "It takes no points, and stays closed for the rest of the game.",
  /** @type {(name: string, points: number, box: string) => string} */
  writes: (name, points, box) => `${name} writes ${points} in ${box}.`,
  /** @type {OfNames} */ crosses: (name, box) => `${name} crosses out ${box}.`,

  mayCross: "If the hand does not make this box, it is crossed out.",
  served: "Served (first throw)",
  enterHand: "Enter the final hand, or just choose a box.",
  crossedOut: "0, crossed out",
  /** @type {OfNumber} */
  servedPoints: (points) => `${points}, served`,
  writeDown: "Write it",
  correct: "Correct it",
  howToCorrect: "Tap a written score to correct it, or to move it to another box.",
  /** @type {(name: string, box: string, points: number) => string} */
  correctWhose: (name, box, points) => `Correct ${name}’s ${points} in ${box}`,
  /** @type {(name: string, box: string, before: number, points: number) => string} */
  corrects: (name, box, before, points) => `${name}’s ${box} is corrected from ${before} to ${points}.`,
  /** @type {(name: string, from: string, box: string, points: number) => string} */
  moves: (name, from, box, points) => `${name}’s score moves from ${from} to ${box}, for ${points}.`,

  /** @type {OfNumber} */
  inPoints: (points) => (points === 1 ? "1 point" : `${points} points`),
  luckAndSkill: "Luck and skill",
  aboutShares: "Par is what perfect play averages. Luck is what the dice added, and skill what the choices gave up.",
  shares: { par: "Par", luck: "Luck", skill: "Skill", clock: "Clock", organiser: "Organiser", unplayed: "Not played" },
  nothingDecided: "No decisions to judge",
  expectedTotal: "Expected total",
  noReviewYet: "Without hints, the chart comes at the end",
  bestMove: "Best move",
  byClock: "The clock chose:",
  costliest: "Costliest decisions",
  /** @type {OfBoth} */ inRound: (name, round) => `${name}, round ${round}`,
  better: "Better:",
  flawless: "None: every decision was the best one.",

  boxesOnCard: "Boxes",
  points: "Points",
  servedBonus: "Served bonus",
  rounds: "Rounds",
  throws: "Throws in a turn",
  boxesWithPoints: "Boxes (plain/served)",
  escaleras: "Escaleras",
  escaleraSets: { three: "1–5, 2–6 and 3–4–5–6–1", two: "Only 1–5 and 2–6", wildAce: "A 1 may stand for a 2 or a 6" },
  switches: {
    strictPatterns: "A full is no doble, and five alike is no póker",
    fiveAlikeIsFull: "Five alike also make a full",
    servedOnAnyFullThrow: "Any throw of all five dice is served",
    servedGeneralaWins: "A served Generala wins the game",
    crossGeneralaDobleFirst: "Cross out Generala doble before Generala",
  },
};
