/** @typedef {(move: () => Promise<string>) => Promise<string>} Timed Makes a move, counts it, and gives its answer. */
/** @typedef {(timed: Timed) => Promise<void>} Client Plays one whole game, with one request under way at a time. */

const GRACE_SECONDS = 60;

/**
 * Has each client play game after game, and prints moves a second and their 99th percentile in milliseconds.
 * Creating a game takes time but is no move. Games under way at the end are played out uncounted, and nothing is
 * printed unless they all finish: so a move that is never answered fails the run.
 *
 * @param {number} clients
 * @param {number} seconds
 * @param {() => Promise<Client>} connect
 */
export async function measure(clients, seconds, connect) {
  setTimeout(() => fail("A game did not finish."), 1000 * (seconds + GRACE_SECONDS));
  const connected = await Promise.all(Array.from({ length: clients }, connect));
  const end = performance.now() + 1000 * seconds;
  /** @type {number[]} */
  const latencies = [];

  /** @type {Timed} */
  async function timed(move) {
    const sent = performance.now();
    const answer = await move();
    const answered = performance.now();
    if (answered < end) latencies.push(answered - sent);
    return answer;
  }

  await Promise.all(
    connected.map(async (playGame) => {
      while (performance.now() < end) await playGame(timed);
    }),
  );
  const slow = Float64Array.from(latencies).sort()[Math.floor(latencies.length * 0.99)] ?? 0;
  console.log(`${Math.floor(latencies.length / seconds)} ${slow.toFixed(1)}`);
  process.exit();
}

/**
 * @param {string} reason
 * @returns {never}
 */
export function fail(reason) {
  console.error(reason);
  process.exit(1);
}
