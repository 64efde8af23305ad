// Throws every die again from the revealed seed, by the recipe that the service publishes.

/** @import { Game, GameEvent } from "../api/types.js" */
import { hex } from "../api/request.js";
import { standing } from "./log.js";

/** @typedef {{ verdict: "fair" | "undone" | "unfair" | "unable", thrown: number, supplied: number, undone: number }} Check */

/**
 * @param {Game} game a finished one
 * @param {GameEvent[]} log all of it
 * @param {string} commitment as first seen
 * @returns {Promise<Check>}
 */
export async function checkDice(game, log, commitment) {
  const rolls = log.filter((event) => event.type === "rolled");
  const throws = rolls.filter((event) => event.source === "server");
  const undone = rolls.length - standing(log).filter((event) => event.type === "rolled").length;
  const counts = { thrown: throws.length, supplied: rolls.length - throws.length, undone };
  // Browsers keep their cryptography from pages that come over plain HTTP.
  if (!crypto.subtle) return { verdict: "unable", ...counts };

  const seed = Uint8Array.from(game.fairness.seed?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  if (hex(new Uint8Array(await crypto.subtle.digest("SHA-256", seed))) !== commitment) {
    return { verdict: "unfair", ...counts };
  }
  const key = await crypto.subtle.importKey("raw", seed, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const faces = "dieFaces" in game.rules ? game.rules.dieFaces : 6;
  const checks = await Promise.all([
    rolls.every((event, index) => event.throwNumber === index + 1),
    game.order !== "drawn" || checkDraw(key, log),
    ...throws.map((event) => checkThrow(key, event, faces)),
  ]);
  if (!checks.every(Boolean)) return { verdict: "unfair", ...counts };
  // Whoever takes a throw back has had two tries, and whoever takes the end back has seen the seed.
  return { verdict: log.some((event) => event.type === "undone") ? "undone" : "fair", ...counts };
}

/** @param {CryptoKey} key @param {GameEvent} event @param {number} faces */
async function checkThrow(key, { throwNumber, entropy, thrown }, faces) {
  const roll = cup(key, `${throwNumber}:${entropy ?? ""}`);
  for (const die of thrown) {
    if (die !== (await roll(faces))) return false;
  }
  return true;
}

/** @param {CryptoKey} key @param {GameEvent[]} log */
async function checkDraw(key, log) {
  /** @type {string[]} */
  let seats = [];
  for (const event of log) {
    if (event.type === "joined") seats.push(event.player);
    if (event.type === "left") seats = seats.filter((name) => name !== event.player);
    if (event.type === "started") {
      const roll = cup(key, "order:");
      const order = [];
      // Fisher-Yates from the last seat down: the seat drawn goes last, and the last takes its place.
      while (seats.length > 1) {
        const drawn = (await roll(seats.length)) - 1;
        order.unshift(...seats.splice(drawn, 1, ...seats.slice(-1)));
        seats.pop();
      }
      return [...seats, ...order].join("\n") === event.order.join("\n");
    }
  }
  return true;
}

/** The run of dice that belongs to one occasion. @param {CryptoKey} key @param {string} occasion */
function cup(key, occasion) {
  /** @type {number[]} */
  let bytes = [];
  let block = 0;
  return async (/** @type {number} */ faces) => {
    for (;;) {
      const byte = bytes.shift();
      if (byte === undefined) {
        const text = new TextEncoder().encode(`${occasion}:${block++}`);
        bytes = [...new Uint8Array(await crypto.subtle.sign("HMAC", key, text))];
      } else if (byte < 256 - (256 % faces)) {
        return (byte % faces) + 1;
      }
    }
  };
}
