// Reading a tournament, and what its screens work out from it.
/** @import { ClubGame, Member, Tournament } from "../api/types.js" */
/** @import { ClubView } from "../club/types.js" */
import { useEffect, useState } from "preact/hooks";
import { hasCode } from "../api/request.js";
import { LARGEST_PAGE, readPages, useLive, useReads } from "../club/lists.js";
import { linkToClub, read } from "../club/memberships.js";
import { useInterval } from "../ui/hooks.js";
import { t } from "../words/index.js";

/** The longest that a tournament takes to follow its games. */
const LAG_MS = 2000;

/** With more players than this, each result or entry would have too many phones read too much. They gather their news. */
const CROWD = 60;
const GATHER_MS = 20_000;

/** @param {string} club @param {string} id @param {string[]} section */
export const linkToTournament = (club, id, ...section) => linkToClub(club, "tournaments", id, ...section);

/**
 * Keeps a tournament up to date.
 *
 * @param {string} path its route
 * @param {ClubView["news"]} news
 * @param {boolean} [closely] whether every result matters, however many play
 */
export function useTournament(path, news, closely) {
  const [reads, refresh] = useReads();
  const [isCrowd, setIsCrowd] = useState(false);
  const close = closely || !isCrowd;
  const minor = news.results + news.entries;
  const [gathered, setGathered] = useState(minor);
  useInterval(!close && GATHER_MS, () => setGathered(minor));
  const events = news.rounds + (close ? minor : gathered);
  useEffect(() => {
    const timer = setTimeout(refresh, LAG_MS);
    return () => clearTimeout(timer);
  }, [events]);
  const loaded = useLive(path, `${events} ${reads}`, () => readTournament(path));
  const { tournament, gone } = loaded.value ?? {};
  useEffect(() => setIsCrowd((tournament?.standings.length ?? 0) > CROWD), [tournament]);
  return { loaded, tournament, gone, refresh };
}

/** @param {string} path @returns {Promise<{ tournament?: Tournament, gone?: boolean }>} */
export const readTournament = (path) =>
  read(path).then(
    (tournament) => ({ tournament }),
    (error) =>
      hasCode(error, "tournament-not-found") || hasCode(error, "not-found") ? { gone: true } : Promise.reject(error),
  );

/** Whose turn it is in the club's latest games, as a member's id by the game's. @param {ClubView} view @param {boolean} wanted */
export function useTurns({ path, news, ownGames }, wanted) {
  const { value } = useLive(wanted && path, news.own, async () => {
    /** @type {{ items: ClubGame[] }} */
    const { items } = await readPages(`${path}/games?status=playing&limit=${LARGEST_PAGE}`, "games", 1);
    for (const { id } of items) ownGames.add(id);
    return new Map(items.map(({ id, turn }) => [id, turn?.member]));
  });
  return value;
}

/** @param {Tournament} tournament @param {Member} [member] */
export const standingOf = ({ standings }, member) => standings.find((each) => each.member === member?.id);

/** A member's table in the latest round, its number, and whether it still needs them. @param {Tournament} tournament @param {Pick<Member, "id">} [member] */
export function tableOf({ schedule }, member) {
  const tables = schedule.at(-1)?.tables ?? [];
  const index = tables.findIndex(({ members }) => members.some((id) => id === member?.id));
  const table = tables[index];
  const hasResigned = table?.resigned?.[table.members.indexOf(member?.id ?? "")];
  return table && { ...table, number: index + 1, isDue: table.status !== "finished" && !hasResigned };
}

/** How many tables are not finished. @param {Tournament} tournament */
export const tablesLeft = ({ schedule }) =>
  schedule.at(-1)?.tables.filter(({ status }) => status !== "finished").length ?? 0;

/** @param {{ rounds: number }} tournament @param {number} round */
export const nameOfRound = ({ rounds }, round) =>
  round > rounds ? t.tournament.final : t.tournament.round(round, rounds);

/** How far it has come. @param {Omit<Tournament, "schedule" | "standings">} tournament */
export function stateOf(tournament) {
  if (tournament.status === "finished") return t.winners(tournament.winners);
  if (tournament.round > 0) return nameOfRound(tournament, tournament.round);
  return isOpen(tournament) ? t.tournament.takesEntries : t.tournament.notStarted;
}

/** Whether a round is still to be drawn from everyone. @param {Tournament} tournament */
export const takesEntries = ({ status, round, rounds }) => status !== "finished" && round < rounds;

/** Whether a member who has not entered may do so themself. @param {Omit<Tournament, "schedule" | "standings">} tournament */
export const isOpen = ({ entry, round }) => entry === "open" || (entry === "beforeStart" && round === 0);

/** Whether a player's withdrawal would finish it. @param {Tournament} tournament @param {Pick<Member, "id">} member */
export function endsWithout(tournament, member) {
  const { round, rounds, finalists, playerCount } = tournament;
  const table = tableOf(tournament, member);
  const endsTable = table?.isDue && table.members.length - (table.resigned?.filter(Boolean).length ?? 0) <= 2;
  const isLastRound = round >= rounds + Math.sign(finalists) || playerCount <= 2;
  return round > 0 && isLastRound && tablesLeft(tournament) === (endsTable ? 1 : 0);
}
