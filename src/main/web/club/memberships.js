// The clubs that this browser belongs to. A member's token is kept here, and cookies.js gets it back if this is lost.
/** @import { Club, Member, Schemas } from "../api/types.js" */
import { get, hasCode, post, randomHex, Refusal } from "../api/request.js";
import { postOnce } from "../api/unanswered.js";
import { keep, recall } from "../storage.js";

/** @typedef {Required<Schemas["RosterEntry"]>} Handout */

/**
 * @typedef {object} Membership
 * @property {string} id the club's
 * @property {string} name the club's
 * @property {Member} member
 * @property {string} token
 * @property {boolean} [ended] whether the service has refused the token
 * @property {number} [cookieAt] when its cookie was last set
 * @property {{ key?: string, code?: string }} [recovery] a recovery code that is still to be kept, and the key that asks for it
 * @property {Handout[]} [codes] still to be handed out
 * @property {string} [left] the tournament from which this member last withdrew
 */

export const memberships = () => recall("clubs", /** @type {Membership[]} */ ([]));

/** @param {string} [id] */
export const membershipOf = (id) => memberships().find((each) => each.id === id);

/** This browser's member, while its token works. @param {string} [id] the club's */
export const memberIn = (id) => (membershipOf(id)?.ended ? undefined : membershipOf(id)?.member);

/** The member's token for a route under their club. @param {string} path */
export const tokenFor = (path) => membershipOf(path.split(/[/?]/)[1])?.token;

/** Reads a route under a club, which may be one that only its members can see. @param {string} path */
export const read = (path) => get(path, tokenFor(path));

/** Keeps a roster's codes until they are handed out. @param {string} id the club's @param {Schemas["RosterEntry"][]} added */
export const keepCodes = (id, added) =>
  amend(id, { codes: [.../** @type {Handout[]} */ (added), ...(membershipOf(id)?.codes ?? [])] });

/** @param {string} id @param {Partial<Membership>} change */
export const amend = (id, change) =>
  keep(
    "clubs",
    memberships().map((each) => (each.id === id ? { ...each, ...change } : each)),
  );

/** @param {string} id */
export const forgetClub = (id) => keep("clubs", allBut(id));

/** @param {string} id */
const allBut = (id) => memberships().filter((each) => each.id !== id);

/** Without a club, the way home. @param {string} [id] @param {string[]} section */
export const linkToClub = (id, ...section) => (id ? ["#/clubs", id, ...section].join("/") : "#/");

/** A link that works on another device. @param {string} id @param {string[]} section */
export const addressOf = (id, ...section) => location.origin + location.pathname + linkToClub(id, ...section);

/** @param {Pick<Club, "id" | "name">} club @param {Member} member with their token */
export const adopt = ({ id, name }, { token, ...member }) =>
  keep("clubs", [{ id, name, member, token }, ...allBut(id)]);

/** If it fails, the next visit tries again. @param {string} id the club's */
export const keepCookie = (id) =>
  post(`clubs/cookies/${id}`, {}, { token: membershipOf(id)?.token }).then(
    () => amend(id, { cookieAt: Date.now() }),
    () => {},
  );

/** Has the club's page make a new recovery link, and show it. @param {string} id the club's */
export const offerRecovery = (id) => amend(id, { recovery: { key: randomHex() } });

/**
 * Asks for a token.
 *
 * @param {string} path
 * @param {object} body
 * @param {Pick<Club, "id" | "name">} [club] unless the answer is a new one
 * @returns {Promise<string>} the club's id
 */
export async function enrol(path, body, club) {
  const answer = await postOnce(path, body);
  const { id } = club ?? answer;
  adopt(club ?? answer, club ? answer : answer.member);
  if (!club) offerRecovery(id);
  await keepCookie(id);
  return id;
}

/** Asks the service whose the token is, if anyone's. @param {string} id the club's */
export async function checkMembership(id) {
  const { token } = membershipOf(id) ?? {};
  if (!token) return;
  const change = await get(`clubs/${id}/me`, token).then(
    (member) => ({ member, ended: false }),
    (error) =>
      hasCode(error, "token-required") ? { ended: true, codes: undefined, recovery: undefined } : Promise.reject(error),
  );
  // A code may have been used meanwhile.
  if (membershipOf(id)?.token === token) amend(id, change);
}

/** Makes a request with the member's token, and notices if that has ended. @template T @param {string} id the club's @param {(token?: string) => Promise<T>} request */
export async function asMember(id, request) {
  try {
    return await request(membershipOf(id)?.token);
  } catch (error) {
    if (hasCode(error, "token-required")) await checkMembership(id);
    throw hasCode(error, "token-required") && !memberIn(id) ? new Refusal({ code: "token-ended" }) : error;
  }
}
