// peer-play.js CLIENTS SECONDS PORT: plays on peer-server.js, with the messages of boardgame.io's own client. That one
// also runs the game, which would take the cores from its server.
import WebSocket from "ws";
import { connect } from "./http.js";
import { fail, measure } from "./measure.js";

/** @typedef {(event: string, ...args: unknown[]) => Promise<string>} Ask Emits, and awaits the event of that name. */

// Socket.IO's packets, in the game's namespace.
const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/oca,", "42/oca,"];

/**
 * @param {number} port
 * @returns {Promise<Ask>}
 */
async function openSocket(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
  });
  let awaited = OPEN;
  /** @type {(packet: string) => void} */
  let deliver;
  /** @type {(start: string) => Promise<string>} */
  const next = (start) => new Promise((resolve) => ([awaited, deliver] = [start, resolve]));

  socket.on("error", (error) => fail(`Port ${port}: ${error.message}`));
  socket.on("close", () => fail(`Port ${port} closed a socket.`));
  socket.on("message", (data) => {
    const packet = data.toString();
    if (packet === PING) socket.send(PONG);
    else if (packet.startsWith(awaited)) deliver(packet);
  });
  await next(OPEN);
  socket.send(CONNECT);
  await next(CONNECT);

  return (event, ...args) => {
    socket.send(EVENT + JSON.stringify([event, ...args]));
    return next(`${EVENT}["${event}"`);
  };
}

const [clients, seconds, port] = process.argv.slice(2).map(Number);

await measure(clients, seconds, async () => {
  const [post, ask] = await Promise.all([connect(port), openSocket(port)]);

  return async (timed) => {
    const { matchID } = JSON.parse(await post("/games/oca/create", '{"numPlayers": 1}'));
    const seat = JSON.parse(await post(`/games/oca/${matchID}/join`, '{"playerName": "Sara"}'));
    const [playerID, credentials] = [String(seat.playerID), seat.playerCredentials];
    const action = { type: "MAKE_MOVE", payload: { type: "move", args: [], playerID, credentials } };
    let answer = await ask("sync", matchID, playerID, credentials, 1);
    for (let version = 0; !answer.includes('"gameover":'); version++) {
      answer = await timed(() => ask("update", action, version, matchID, playerID));
    }
  };
});
