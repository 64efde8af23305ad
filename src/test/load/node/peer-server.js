// peer-server.js PORT [DATABASE_URL]: Oca's basic board on boardgame.io, in memory unless it is given a database.
import { PostgresStore } from "bgio-postgres";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";

const LAST_SQUARE = 63;

/**
 * The basic board has no order of turns, so no move ends one.
 *
 * @type {import("boardgame.io").Game<{ squares: number[], dice: number[] }>}
 */
const oca = {
  name: "oca",
  // Undo would keep a copy of every past state in the present one.
  disableUndo: true,
  setup: ({ ctx }) => ({ squares: Array(ctx.numPlayers).fill(0), dice: [] }),
  moves: {
    move({ G, playerID, random }) {
      G.dice = random.D6(2);
      const reached = G.squares[Number(playerID)] + G.dice[0] + G.dice[1];
      G.squares[Number(playerID)] = LAST_SQUARE - Math.abs(LAST_SQUARE - reached);
    },
  },
  endIf: ({ G }) => (G.squares.includes(LAST_SQUARE) ? { winner: G.squares.indexOf(LAST_SQUARE) } : undefined),
};

const [port, database] = process.argv.slice(2);
// As many connections as Cubilete has.
const db = database ? new PostgresStore(database, { logging: false, pool: { max: 20 } }) : undefined;
const server = Server({ games: [oca], db, origins: Origins.LOCALHOST });
// The port is handed to Node's listen(), which takes a host in this form.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: Number(port) } });
// A client's connection to the lobby lies idle for a whole game.
appServer.keepAliveTimeout = 0;
