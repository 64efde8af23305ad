// A club's game never shows the club's id, so this browser's tokens are tried until one is known there.
/** @import { Game, Schemas } from "../api/types.js" */
/** @import { Membership } from "../club/memberships.js" */
/** @import { Table } from "./types.js" */
import { get, hasCode, unlessOutage } from "../api/request.js";
import { restore } from "../club/cookies.js";
import { amend, checkMembership, membershipOf, memberships } from "../club/memberships.js";
import { memberAt, memoryOf, remember } from "./memory.js";

/** Asks the service who this browser is at a club's table. @param {Game} game */
export async function checkMember(game) {
  if (!membershipOf(memoryOf(game.id)?.club)) await restore();
  const isSeated = (/** @type {Membership} */ { member }) => game.players.some((each) => each.member === member.id);
  const known = membershipOf(memoryOf(game.id)?.club) ?? memberships().find(isSeated);
  const isNamesake = (/** @type {Membership} */ { name }) => Number(name === game.clubName);
  const candidates = known ? [known] : memberships().toSorted((a, b) => isNamesake(b) - isNamesake(a));
  for (const { id, token, member } of candidates) {
    /** @type {Schemas["Seat"] | undefined} */
    const seat = await get(`${game.game}/${game.id}/me`, token).catch((error) =>
      hasCode(error, "token-required") ? undefined : Promise.reject(error),
    );
    if (!seat) continue;
    amend(id, { member: { ...member, organiser: Boolean(seat.organiser) }, ended: false });
    const before = memoryOf(game.id);
    const removed = !seat.seated && game.status === "waiting" && Boolean(before?.seat ?? before?.removed);
    return remember(game, {
      club: id,
      seat: seat.seated ? { name: seat.name } : undefined,
      watched: !seat.seated,
      removed,
    });
  }
  if (known) await checkMembership(known.id).catch(unlessOutage);
  remember(game, { club: known?.id, seat: undefined, watched: true, removed: false });
}

/** A member needs no name, and gets no token. @param {Table} table */
export const takeSeat = ({ run, send }) =>
  run(async () => {
    const game = await send("players", {});
    const player = game.players.find(({ member }) => member === memberAt(game)?.id);
    remember(game, { seat: player && { name: player.name }, removed: false });
    return game;
  });
