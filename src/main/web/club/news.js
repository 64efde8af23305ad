/** @import { Schemas } from "../api/types.js" */
/** @import { Topic } from "./types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { follow } from "../api/stream.js";
import { memberIn, membershipOf } from "./memberships.js";

/** Events come in bursts, and a busy club should not be read more than once a second. */
const GATHER_MS = 100;
const REST_MS = 1000;

/** @type {Topic[]} */
const EVERYTHING = ["members", "roll", "games", "own", "results", "rounds", "entries"];

/** @param {Schemas["ClubEvent"]} event @param {string | undefined} me @param {Set<string>} ownGames @returns {Topic[]} */
function topicsOf({ type, member, gameId = "" }, me, ownGames) {
  switch (type) {
    case "turnStarted":
      return member === me || ownGames.has(gameId) ? ["own"] : [];
    case "memberJoined":
      return ["roll"];
    case "codeIssued":
      // It may have ended this browser's token.
      return member === me ? ["members"] : [];
    case "gameCreated":
    case "invited":
    case "gameStarted":
      return ["games", "own"];
    case "resultsChanged":
      return ["results"];
    case "playerEntered":
    case "playerWithdrew":
      return [member === me ? "rounds" : "entries"];
    case "tournamentCreated":
    case "tournamentChanged":
    case "tournamentDeleted":
    case "roundStarted":
    case "roundFinished":
    case "tournamentFinished":
      return ["rounds"];
    default:
      return gameId ? ["games", "own", "results"] : EVERYTHING;
  }
}

/** Counts, by topic, the times that a club's lists have gone out of date. */
export function useNews() {
  const [news, setNews] = useState({ members: 0, roll: 0, games: 0, own: 0, results: 0, rounds: 0, entries: 0 });
  const tell = useMemo(() => {
    /** @type {Set<Topic>} */
    const due = new Set();
    let last = -Infinity;
    function publish() {
      const topics = [...due];
      due.clear();
      last = performance.now();
      setNews((now) => ({ ...now, ...Object.fromEntries(topics.map((topic) => [topic, now[topic] + 1])) }));
    }
    return (/** @type {Topic[]} */ topics) => {
      if (due.size === 0 && topics.length > 0)
        setTimeout(publish, Math.max(GATHER_MS, last + REST_MS - performance.now()));
      for (const topic of topics) due.add(topic);
    };
  }, []);
  return { news, tell };
}

/**
 * Follows a club's log. The lists have caught up with an event by the time that it comes, but not always with the
 * answer to a request, so it is events that have them read again.
 *
 * @param {string} id
 * @param {number | undefined} lastSeq as the club was read; none to follow nothing
 * @param {(topics: Topic[]) => void} tell
 */
export function useClubStream(id, lastSeq, tell) {
  const [cutOff, setCutOff] = useState(false);
  const [ownGames] = useState(new Set(/** @type {string[]} */ ([])));
  useEffect(() => {
    if (lastSeq === undefined) return;
    let after = lastSeq;
    let broken = false;
    const stop = follow(`clubs/${id}`, {
      after: () => after,
      token: () => membershipOf(id)?.token,
      onEvent(/** @type {Schemas["ClubEvent"]} */ event) {
        after = event.seq;
        tell(topicsOf(event, memberIn(id)?.id, ownGames));
      },
      onReset() {
        after = 0;
        tell(EVERYTHING);
      },
      onOpen() {
        setCutOff(false);
        if (broken) tell(EVERYTHING);
      },
      onBreak(refused) {
        broken = true;
        setCutOff(true);
        if (refused) tell(["members"]);
      },
    });
    return () => {
      stop();
      setCutOff(false);
    };
  }, [lastSeq === undefined]);
  return { cutOff, ownGames };
}
