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
  "too-large": "That is too long to send.",
  "too-many-requests": "Too many requests came from here. Wait a moment and try again.",
  "internal-error": "Something went wrong. Try again.",
  unavailable: "The service is busy. Try again in a moment.",
  offline: "The service cannot be reached. Check your connection and try again.",
};
