/** @import { Wording } from "../ui/question.js" */
/** @import { OfName, OfNumber } from "./types.js" */

const list = new Intl.ListFormat("en-GB");

export const lobby = {
  /** @type {OfName} */ tableOf: (game) => `${game} table`,
  invitation: "Send this link to the others",
  qrCode: "The link as a QR code",
  copy: "Copy",
  copied: "Copied",
  host: "Host",
  you: "You",
  join: "Join",
  leave: "Leave the table",
  invited: "Invited",
  /** @type {OfName} */
  asksForRematch: (host) => `${host} asks for a rematch.`,
  rematchWithdrawn: "Whoever asked for this rematch has left.",
  hostLeft: "Whoever asked for this game has left, so it will not be played.",
  nobodyLeft: "Nobody else will play this game.",
  declined: "Declined",
  /** @type {(names: string[]) => string} */
  declinedBy: (names) => `${list.format(names)} declined.`,
  closeTable: "Close the table",
  leavingLast: {
    title: "Delete the table?",
    text: "You are the last person at it, so it goes with you, and its link stops working.",
    yes: "Leave and delete it",
  },
  callingOff: {
    title: "Call the game off?",
    text: "Nobody has accepted yet, so it will not be played.",
    yes: "Call it off",
  },
  leavingAsHost: {
    title: "Leave your table?",
    text: "The next person to have sat down becomes its host.",
    yes: "Leave",
  },
  /** @type {(name: string, other: string) => Wording} */
  seatedAlike: (name, other) => ({
    title: `Are you ${other}?`,
    text: `${other} has a seat here already, in another browser.`,
    yes: `No, join as ${name}`,
    no: "Go back",
  }),
  accept: "Accept",
  decline: "Decline",
  removed: "You no longer have a seat at this table.",
  tableFull: "The table is full.",
  seatsKept: "The seats of this rematch are kept for the last game’s players.",
  startAlone: "Start with only one player?",
  /** @type {(names: string[]) => string} */
  startWithout: (names) => `Start without ${list.format(names)}?`,
  nobodyJoinsLater: "Whoever comes later can only watch.",
  /** @type {OfNumber} */
  youMayStartIn: (seconds) => `If they do not, you can start it in ${seconds} s.`,
  startAnyway: "Start anyway",
  /** @type {OfName} */ waitingFor: (host) => `Waiting for ${host} to start the game.`,
};
