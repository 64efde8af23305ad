/** @import { OfName, OfNumber } from "./types.js" */

export const trial = {
  title: "Trial",
  /** @type {OfNumber} */
  about: (games) =>
    `A program’s trial on ${games === 1 ? "1 game" : `${games.toLocaleString("en")} games`} of Generala.`,
  /** @type {OfNumber} */
  underWay: (step) => `The program is at step ${step}. Its report will be here when it ends.`,
  /** @type {OfName} */
  verdict: (par) => `This is what it averages with the luck taken out. Best play averages ${par}.`,
  onTheseDice: "On these dice",
  program: "This program",
  totals: "Totals",
  /** @type {(low: number, high: number, mean: string) => string} */
  spread: (low, high, mean) => `The games ended on ${low} to ${high} points. The dashed line is their mean, ${mean}.`,
  /** @type {(rollsLeft: number, served: boolean) => string} */
  situation: (rollsLeft, served) => `${served ? "Served. " : ""}Throws left: ${rollsLeft}.`,
  /** @type {OfName} */ open: (boxes) => `Open: ${boxes}.`,
  played: "Played:",
  seed: "Seed:",

  programs: "Programs",
  toRanking: "Ranking of the members’ programs",
  aboutRanking: "Each member’s latest trial: 1,000 games of Generala, played by their program on the same dice.",
  attempts: "Tries",
  noneYet: "No program has finished a trial here yet.",
};
