/** @import { Tournament } from "../api/types.js" */
import { tablesLeft } from "./follow.js";

/**
 * Who plays the final, once that is settled, and until the end who ties for its last seat.
 *
 * @param {Tournament} tournament
 */
export function finalOf(tournament) {
  const { standings, schedule, finalists, round, rounds, status } = tournament;
  const members = schedule.find(({ isFinal }) => isFinal)?.tables[0]?.members;
  const isDue = status === "playing" && round === rounds && tablesLeft(tournament) === 0;
  const present = standings.filter(({ withdrawn }) => !withdrawn);
  const seated = members
    ? standings.filter(({ member }) => members.includes(member))
    : present.slice(0, isDue ? finalists : 0);
  const [last] = seated.toSorted((a, b) => a.score - b.score || a.points - b.points);
  const level = present.filter(({ score, points }) => score === last?.score && points === last.points);
  const isTie = status !== "finished" && level.some((each) => !seated.includes(each));
  return { seated, tied: isTie ? level : [] };
}
