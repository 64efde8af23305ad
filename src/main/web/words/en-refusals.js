import { clubRefusals } from "./en-club.js";
import { tournamentRefusals } from "./en-tournament.js";

/** By error code. */
export const refusals = {
  ...clubRefusals,
  ...tournamentRefusals,
  "api-key-required":
    "Only those with a key from whoever runs this service can create games and clubs here. You can still play where you are invited, and in a club.",
  "token-required": "This browser has no seat at this table.",
  "not-allowed": "That is not yours to do.",
  "dice-not-allowed": "Only the service throws the dice in this game.",
  "game-not-found": "There is no such game. It may have been deleted.",
  "trial-not-found": "There is no such trial. It may have been deleted.",
  "not-found": "There is no such game. Check the link.",
  "player-exists": "Someone at the table already has that name.",
  "unknown-player": "Nobody with that name is playing.",
  "game-full": "The table is full.",
  "not-enough-players": "The game needs a player first.",
  "game-not-started": "The game has not started yet.",
  "game-started": "The game has already started.",
  "game-not-finished": "The game is not over yet.",
  "game-finished": "The game is over.",
  "not-your-turn": "It is someone else’s turn.",
  "roll-first": "Throw the dice first.",
  "no-rolls-left": "No throws are left. Choose a box.",
  "dice-not-on-table": "Those dice are not on the table.",
  "box-closed": "That box is already written.",
  "box-not-allowed": "The rules of this game do not allow that box now.",
  "nothing-to-undo": "There is nothing to undo.",
  "version-mismatch": "The game moved on in the meantime. Look again before you play.",
  "result-not-found": "That result has been deleted.",
  "too-large": "That is too long to send.",
  "too-many-requests": "Too many requests came from here. Wait a moment and try again.",
  "internal-error": "Something went wrong. Try again.",
  unavailable: "The service is busy. Try again in a moment.",
  offline: "The service cannot be reached. Check your connection and try again.",
};

/** By reason, or by field and reason. @satisfies {Record<string, (params: any) => string>} */
export const faults = {
  missing: () => "Fill this in.",
  repeated: () => "That is there twice.",
  malformed: () => "That cannot be used here. Check it, and try again.",
  "wrong-type": () => "Enter a whole number.",
  "out-of-range": ({ min = 1, max }) => `Enter a whole number from ${min} to ${max}.`,
  "wrong-length": ({ min = 1, max }) => `Enter ${min} to ${max} characters.`,
  "wrong-count": ({ max }) => `There is room for ${max} at most.`,
  "bad-characters": ({ character }) =>
    character
      ? `This service cannot store “${character}”. Spell it another way.`
      : "Use an ordinary name, with characters that can be seen.",
  conflict: () => "That does not go with the other choices.",
  impossible: () => "The rules do not allow that.",
  "finalists conflict": ({ max }) =>
    max === undefined
      ? "A final has at least 2 players, and cannot change once it has started. Enter 0 for none."
      : "A final has from 2 players to a full table. Enter 0 for none.",
  "rounds conflict": ({ min }) =>
    min
      ? `Round ${min} has started, so there are at least ${min}.`
      : "The rounds cannot change once the final has started.",
  "players wrong-count": ({ max }) => `A table seats up to ${max}.`,
  "points not-one-of": ({ choices }) => `That box can hold only ${choices.join(", ")}.`,
  "points impossible": ({ box, open }) =>
    box
      ? "Generala doble has points, so Generala needs some too. Correct Generala doble first."
      : open
        ? "Here Generala cannot be crossed out while Generala doble is open."
        : "A served Generala ends this game, so a correction cannot add or remove one. Use Undo.",
  "from impossible": () => "Generala and Generala doble depend on each other. Correct the other one first.",
  "to conflict": () => "The last day is before the first.",
  "rules.boxes missing": () => "Tick at least one box.",
  "rules.boxes conflict": () => "Generala doble needs Generala. Tick both, or neither.",
  "rules.squares impossible": () => "With these dice nobody could ever finish on this board.",
};
