// Requests that make something. Only a repeat under the same key finds what one has made, so that key is stored until an answer comes.
import { keep, recall } from "../storage.js";
import { isOutage, post, randomHex } from "./request.js";

/** @param {string} path */
const slotOf = (path) => `asking.${path}`;

/** The body of the last request to a route, if its answer never came. @param {string} path @returns {any} */
export const unanswered = (path) => recall(slotOf(path), { body: undefined }).body;

/** The same request again, after a failure or a reload, makes nothing twice. @param {string} path @param {object} body @param {string} [token] */
export async function postOnce(path, body, token) {
  const slot = slotOf(path);
  const earlier = recall(slot, { body: {}, key: "" });
  const key = (JSON.stringify(earlier.body) === JSON.stringify(body) && earlier.key) || randomHex();
  keep(slot, { body, key });
  try {
    const answer = await post(path, body, { key, token });
    keep(slot, null);
    return answer;
  } catch (error) {
    if (!isOutage(error)) keep(slot, null);
    throw error;
  }
}
