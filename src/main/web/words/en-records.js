/** @import { OfName, OfNumber } from "./types.js" */
import { counted } from "./en-club.js";

export const records = {
  title: "All results",
  toManage: "Results, imports and backup",
  none: "No results yet.",
  seeGame: "See",
  recorded: "Played elsewhere",
  /** @type {OfNumber} */ yourRank: (rank) => `Your rank: ${rank}`,
  minGames: "Only those with at least this many games",
  /** @type {OfName} */ deleteWhich: (day) => `Delete the result of ${day}`,
  reallyDelete: "Delete this result?",

  writeDown: "Write down a game",
  aboutWriting: "For one that was played elsewhere.",
  day: "Day",
  /** @type {OfName} */ totalOf: (name) => `Total of ${name}`,
  winner: "Winner",
  byTotals: "The highest total",
  addResult: "Add the result",
  added: "Added.",
  tickPlayers: "Tick those who played.",

  importSheet: "Import a sheet",
  aboutSheet:
    "A column headed “date”, and one for each member with their totals. A backup works too. Games that the club has already are skipped.",
  file: "A CSV file",
  savedAs: "The file was saved as",
  charsets: { "utf-8": "CSV UTF-8", "windows-1252": "CSV, by Excel on Windows", macintosh: "CSV, by Excel on a Mac" },
  wrongCharset: "The file is not in that format. Say above how it was saved.",
  emptyFile: "The file has nothing to add.",
  /** @type {OfNumber} */
  tooLong: (most) => `A file may have from 1 to ${most.toLocaleString("en-GB")} entries. Split a longer one.`,
  checkNames: "Check the accents. If they are wrong, say above how the file was saved.",
  dates: "Its days are written",
  orders: { "": "As its rows show", dmy: "Day first: 31/12/2024", mdy: "Month first: 12/31/2024" },
  /** @type {OfName} */
  oddHeading: (text) =>
    `The heading “${text}” is repeated, or has no place in a sheet with a row for each player. Delete that column.`,
  /** @type {OfName} */ whichOrder: (day) => `${day} may have its day or its month first. Say above which it is.`,
  /** @type {(added: number, existing: number) => string} */
  gamesRead: (added, existing) =>
    `${counted(added, "new game")}, and ${existing} that the club has already. The file begins:`,
  /** @type {OfNumber} */ namesRead: (count) => `${counted(count, "new member")}:`,
  /** @type {OfName} */
  otherOrder: (day) =>
    `${day} does not fit the order of day and month. Write all the days in one order, and choose it above.`,
  addGames: "Add these games",
  /** @type {OfNumber} */ gamesAdded: (count) => `${counted(count, "game")} added.`,

  backup: "Backup",
  aboutBackup:
    "These two files bring the standings back in any club: first add the members, and then import the results.",
  downloadMembers: "Download the members",
  downloadResults: "Download the results",

  changeRules: "Change the rules",
  newRules: "They hold for new games. Results stay, and so do the rules of games and tournaments that have begun.",
  saveRules: "Save the rules",
  whoReads: "Who may see it",
  readPolicies: { anyone: "Anyone with the link", members: "Only its members" },
  aboutPrivateLink: "This link shows only the club’s name. To see more, people need a code from an organiser.",
  membersOnly: "Only its members can see this club.",
};
