// Safari deletes a site's storage after a week without a visit, but not the cookies that its server set.
/** @import { Schemas } from "../api/types.js" */
import { post, unlessOutage } from "../api/request.js";
import { adopt, keepCookie, membershipOf, memberships } from "./memberships.js";

/** A cookie lasts for 400 days from when it was last set. */
const RENEW_MS = 30 * 86_400_000;

/** @type {Promise<void> | undefined} */
let restoring;

/** Brings the stored memberships and the cookies level, once in a page's life. */
export const restore = () =>
  (restoring ??= level().catch((error) => {
    restoring = undefined;
    return unlessOutage(error);
  }));

async function level() {
  /** @type {Schemas["Memberships"]} */
  const { clubs } = await post("clubs/cookies", {});
  for (const club of clubs) if (!membershipOf(club.id)) adopt(club, club.member);
  for (const { id, token, ended, cookieAt = 0 } of memberships()) {
    const hasCookie = clubs.some(({ member }) => member.token === token);
    if (!ended && (!hasCookie || Date.now() - cookieAt > RENEW_MS)) keepCookie(id);
  }
}
