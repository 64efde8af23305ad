/** @import { Asking } from "./en-club.js" */
/** @import { OfName, OfNumber } from "./types.js" */
import { counted } from "./en-club.js";

export const tournament = {
  all: "Tournaments",
  none: "No tournaments yet. An organiser can create one.",
  /** @type {OfNumber} */ playerCount: (count) => counted(count, "player"),
  takesEntries: "Open for entries",
  notStarted: "Not started",
  /** @type {(round: number, rounds: number) => string} */ round: (round, rounds) => `Round ${round} of ${rounds}`,
  final: "Final",

  create: "New tournament",
  createIt: "Create the tournament",
  name: "Name of the tournament",
  dice: "Dice",
  dicePolicies: { any: "Real dice", server: "The service’s dice" },
  aboutDice: {
    any: "Players enter their own turns, and an organiser can enter or correct anyone’s.",
    server: "Everyone throws on their own device, and scores cannot be corrected.",
  },
  tableSize: "Table size",
  rounds: "Rounds",
  finalists: "Players in the final (0 for none)",
  /** @type {OfName} */
  inTheWay: (name) => `Someone here is withdrawn from ${name}. Enter them again first.`,
  rankings: { places: "Places at the table", points: "Total points" },
  aboutRankings: {
    places: "A game scores from 0 to 1: the share of your opponents that you beat, with a tie as half.",
    points: "The totals of each player’s games are added up. One that is cut short counts as the total to be expected.",
  },
  aboutFinal: "The final adds nothing: it decides the first places.",
  autoNext: "Start each round when the one before ends",
  entry: "Members enter themselves",
  entries: { beforeStart: "Until it starts", open: "At any time", organiser: "Never" },
  moreCanEnter: "An organiser can always enter someone, also between rounds.",

  enter: "Enter the tournament",
  askToEnter: "To play, ask an organiser to enter you.",
  enterAgain: "Enter again",
  joinAndEnter: "Join and enter",
  entered: "You are in. Your table shows here when the first round starts.",
  fromNextRound: "You are in, from the next round. Your table will show here.",
  tableDone: "Your table has finished. Your next one shows here when it is drawn.",
  /** @type {OfNumber} */ finalFollows: (players) => `The best ${players} play the final.`,
  finalIsOn: "The final is under way.",
  /** @type {(rank: number, players: number) => string} */
  finishedAs: (rank, players) => `Your place: ${rank} of ${players}.`,
  youWithdrew: "You are withdrawn. You keep your score, and rank below those who stay.",
  leaving: {
    title: "Withdraw from the tournament?",
    text: "You resign any game under way, keep your score, rank below those who stay, and are not drawn again.",
    yes: "Withdraw myself",
  },
  yourTable: "Your table",
  opponents: "Your opponents",
  goToTable: "Go to your game",
  back: "Back to the tournament",

  tables: "Tables",
  /** @type {OfNumber} */ table: (number) => `Table ${number}`,
  whichRound: "Round",
  onlyUnfinished: "Only those still playing",
  /** @type {OfNumber} */ stillPlaying: (tables) => `${counted(tables, "table")} still playing.`,
  inTurn: "to play",
  open: "See the game",
  write: "Write scores",
  enterDice: "Enter the dice",
  correct: "Correct scores",
  gameGone: "Its game was deleted.",

  score: "Score",
  points: "Points",
  withdrawn: "Withdrawn",
  finalist: "Finalist",
  tied: "Tie",
  aboutTie: "There is a tie for the last seat in the final. It goes to whoever entered first.",
  nobodyYet: "Nobody has entered yet.",
  /** @type {OfNumber} */ andMore: (players) => `And ${players} more.`,

  about: "The tournament",
  /** @type {(rounds: number, size: number) => string} */
  format: (rounds, size) => `${counted(rounds, "round")} at tables of ${size}`,
  /** @type {OfNumber} */ finalOf: (players) => `A final of ${players}`,
  startsItself: "Rounds start by themselves",
  withHints: "With hints",
  link: "The tournament’s link",
  board: "Board for a projector",
  scanToEnter: "Scan to enter and find your table",
  scanToFollow: "Scan to follow on your phone",

  /** @type {OfNumber} */ startRound: (round) => `Start round ${round}`,
  startFinal: "Start the final",
  needsTwo: "It can start once two have entered.",
  change: "Change the tournament",
  /** @type {(round: number) => ReturnType<Asking>} */
  ending: (round) => ({
    title: `End it with round ${round}?`,
    text: "Tables that are still playing finish first. No other round and no final is played.",
    yes: "End it with this round",
  }),
  desk: "Arrivals and departures",
  whoArrives: "Who arrives",
  enterThem: "Enter the player",
  /** @type {OfName} */ enteredThem: (name) => `${name} is entered.`,
  /** @type {OfName} */ notInClub: (name) => `Nobody in the club is called ${name}. Check the name, or add them.`,
  /** @type {(name: string, member: string) => ReturnType<Asking> & { no: string }} */
  enteringAlike: (name, member) => ({
    title: `Enter ${member}?`,
    text: `Nobody in the club is called ${name}, but ${member} is a member.`,
    yes: `Enter ${member}`,
    no: "Someone else",
  }),
  resultStands: "Their last game stays resigned, so the result stands.",
  undoToReopen: "To go on with their game, open it below and tap Undo.",
  onlyLeavers: "The last round has been drawn, so only someone who was withdrawn can be entered.",
  addAndEnter: "Add to the club and enter",
  refusals: {
    "player-exists": "They have entered already.",
    "unknown-player": "They are withdrawn already.",
    "not-enough-players": "A round needs two players.",
    "game-full": "The tournament is full.",
  },
  whoLeaves: "Who leaves",
  withdrawalEnds: "This ends the tournament, and settles its winner.",
  withdrawThem: "Withdraw the player",
  /** @type {Asking} */
  withdrawing: (name) => ({
    title: `Withdraw ${name}?`,
    text: "They resign any game under way, keep their score, rank below those who stay, and are not drawn again.",
    yes: "Withdraw",
  }),
  /** @type {Asking} */
  deleting: (name) => ({
    title: `Delete ${name}?`,
    text: "Its rounds and standings are deleted for good. Its games stay in the club.",
    yes: "Delete the tournament",
  }),
};

export const tournamentRefusals = {
  "tournament-not-found": "There is no such tournament. It may have been deleted.",
  "tournament-finished": "The tournament is over.",
  "round-not-finished": "A table is still playing.",
};
