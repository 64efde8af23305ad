/** @import { OfName, OfNumber } from "./types.js" */
import { club } from "./en-club.js";
import { generala } from "./en-generala.js";
import { lobby } from "./en-lobby.js";
import { oca } from "./en-oca.js";
import { records } from "./en-records.js";
import { recovery } from "./en-recovery.js";
import { faults, refusals } from "./en-refusals.js";
import { roster } from "./en-roster.js";
import { tournament } from "./en-tournament.js";
import { trial } from "./en-trial.js";

const list = new Intl.ListFormat("en-GB");

export const en = {
  language: "en",
  generala,
  oca,
  club,
  records,
  recovery,
  roster,
  tournament,
  trial,
  ...lobby,

  headline: "Shake the cup.",
  tagline: "Two old family games, with dice that you can check. No account needed.",
  colophon: "Everything here is played through a public API.",
  exploreApi: "Explore it",
  lightTheme: "Switch to the light theme",
  darkTheme: "Switch to the dark theme",
  cancel: "Cancel",
  dismiss: "Dismiss",
  home: "All games",
  loading: "One moment…",
  sending: "No answer yet. Still trying…",
  retry: "Try again",
  reconnecting: "The connection is lost. Trying again…",

  yourName: "Your name",
  /** @type {OfNumber} */ player: (number) => `Player ${number}`,
  playComputer: "Play the computer",
  playAlone: "Play alone",
  modes: {
    local: { name: "One screen", about: "Take turns at this screen, with any mix of people and computer players." },
    online: { name: "Online table", about: "Make a table and send its link. Everyone plays on their own device." },
    pad: { name: "Scorepad", about: "You throw real dice, and this keeps the score." },
  },
  recent: "Your games",
  openTables: "Open tables",
  statuses: { waiting: "Waiting", playing: "Under way", finished: "Finished" },

  reallyForget: "Remove this game from the list?",
  forget: "Remove it",
  /** @type {OfName} */
  forgetWhich: (game) => `Remove ${game}`,
  forgettingMeans: "The game is not deleted, and its link still opens it.",
  forgettingLosesSeat: "You give up your seat. If the game is under way, that is a resignation.",
  leaveAndForget: "Leave and remove it",
  /** @type {OfNumber} */ showAll: (count) => `Show all ${count}`,

  players: "Players",
  computer: "Computer",
  levels: { easy: "Easy", medium: "Medium", optimal: "Optimal", champion: "Champion" },
  botNames: { easy: "Easy bot", medium: "Medium bot", optimal: "Optimal bot", champion: "Champion bot" },
  addPerson: "Add a person",
  addComputer: "Add a computer",
  /** @type {OfName} */ remove: (name) => `Remove ${name}`,
  drawOrder: "Draw the order of play",
  allowHints: "Allow hints and chances",
  noHints: "No hints",
  clock: "Clock",
  clockRule: "When your time runs out, the computer plays your turn. The third time in a row, you are out of the game.",
  noClock: "No clock",
  /** @type {OfName} */ perTurn: (time) => `${time} a turn`,
  /** @type {OfNumber} */
  days: (count) => `${count} days`,
  listed: "Let anyone find this table (always with a clock)",
  rules: "Rules",
  houseRules: "House rules",
  changed: "Changed",
  resetRules: "Go back to the usual rules",
  presets: {
    standard: { name: "Standard", about: "Eleven rounds over twelve boxes. A served hand earns a bonus." },
    traditional: { name: "Traditional", about: "No Doble box, and a served Generala wins at once." },
    spanish: { name: "Spanish board", about: "One die. From goose to goose, and you throw again." },
    classic: {
      name: "Classic board",
      about: "Two dice. A goose repeats your throw, and a taken square sends you back.",
    },
    kata: { name: "Short goose board", about: "Two dice, the bridge and six geese." },
    bridge: { name: "Bridge only", about: "Two dice and one shortcut." },
    basic: { name: "Plain board", about: "Two dice and no special squares." },
  },
  createTable: "Make the table",
  start: "Start the game",

  yourTurn: "Your turn",
  /** @type {OfName} */ turnOf: (name) => `${name} to play`,
  watching: "Watching",
  timeLeft: "Time left",
  roll: "Throw",
  realDice: "Real dice",
  /** @type {OfNumber} */ enterDie: (face) => `Enter a ${face}`,
  /** @type {(position: number, face?: number) => string} */
  takeBack: (position, face) => `Remove die ${position}: ${face ?? "empty"}`,
  undo: "Undo",
  undoes: "Would undo:",
  skip: "Skip",
  pace: "Pace",
  paces: { calm: "Calm", quick: "Quick", instant: "Instant" },
  resign: "Resign",
  youAreOut: "You are out of this game: your time ran out three times in a row.",
  youResigned: "You have resigned. The others play on.",
  /** @type {OfNumber} */
  yourTimeouts: (count) => `Your time ran out, and the computer played for you (${count} of 3 in a row).`,
  resigned: "Resigned",
  outOfTime: "Out of time",
  /** @type {OfName} */ reallyResign: (name) => `Resign as ${name}?`,

  commentary: "Commentary",
  earlier: "Show earlier moves",
  begins: "The game begins.",
  /** @type {(names: string[], drawn: boolean) => string} */
  order: (names, drawn) => `${drawn ? "The drawn order" : "The order"}: ${names.join(", ")}.`,
  /** @type {OfName} */ throws: (name) => `${name} throws`,
  /** @type {OfName} */ timedOut: (name) => `${name} runs out of time.`,
  /** @type {OfName} */ resigns: (name) => `${name} resigns.`,
  /** @type {OfName} */
  outOnTime: (name) => `${name} is out, after three timeouts in a row.`,
  undone: "A move was taken back.",

  /** @type {(names: string[]) => string} */
  winners: (names) =>
    names.length === 0 ? "Nobody wins." : `${list.format(names)} ${names.length === 1 ? "wins" : "share the win"}!`,
  endReasons: {
    servedGenerala: "With a served Generala.",
    resignation: "By resignation.",
    allTrapped: "Every piece is trapped.",
    eventLimit: "The game went on too long.",
  },
  places: "Final places",
  replay: "Replay",
  backToGame: "Back to the game",
  step: "Move",
  nextMistake: "Next mistake",
  stepBack: "Previous move",
  stepForward: "Next move",
  rematch: "Rematch",
  joinRematch: "Accept the rematch",
  goToRematch: "Go to the rematch",
  rematchDeclined: "The rematch was declined.",
  rematchOff: "The rematch was called off.",
  watchRematch: "Watch the rematch",
  verdicts: {
    /** @type {(check: { thrown: number }) => string} */
    fair: ({ thrown }) => `Fair dice: this browser checked ${thrown === 1 ? "the only throw" : `all ${thrown} throws`}`,
    /** @type {(check: { undone: number }) => string} */
    undone: ({ undone }) =>
      `The dice match the seed, but ${undone > 1 ? `${undone} throws were` : undone ? "a throw was" : "a move was"} taken back`,
    unfair: () => "The dice do not match the seed",
    unable: () => "This browser can check the dice only over HTTPS",
  },
  howChecked:
    "The service published the hash of a secret seed before the game, and the seed after it. " +
    "Every throw follows from that seed and from whatever random text the thrower added.",
  /** @type {OfNumber} */ notChecked: (throws) => `Throws of real dice, which cannot be checked: ${throws}.`,
  commitment: "Hash (SHA-256)",
  seed: "Seed",

  faults: /** @type {Record<keyof typeof faults, (params: any) => string>} */ (faults),
  refusals,
};
