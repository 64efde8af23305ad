// play.js CLIENTS SECONDS RUN PORT...: the games of play.lua, for what wrk cannot do. A game's requests go to the ports
// strictly in turn, and every game is finished. RUN is "generala" or "solo", and may end in " keys".
import { connect } from "./http.js";
import { measure } from "./measure.js";

/** @typedef {{ kind: string, setup: string, move: (step: number) => [route: string, body: string] }} Game */

const BOXES = ["ones", "twos", "threes", "fours", "fives", "sixes", "doble", "escalera", "full", "poker", "generala"];

/** @type {Record<string, Game>} */
const GAMES = {
  generala: {
    kind: "generala",
    setup: '{"players": ["Sara", "Juan"]}',
    move(step) {
      if (step % 4 === 0) return ["roll", "{}"];
      if (step % 4 < 3) return ["roll", '{"holdPositions": [0, 1]}'];
      return ["score", `{"box": "${BOXES[Math.floor(step / 8)]}"}`];
    },
  },
  solo: {
    kind: "oca",
    setup: '{"players": ["Sara"], "rules": {"preset": "basic"}}',
    move: () => ["move", "{}"],
  },
};

const [clients, seconds, run, ...ports] = process.argv.slice(2);
const [name, keys] = run.split(" ");
const { kind, setup, move } = GAMES[name];

await measure(Number(clients), Number(seconds), async () => {
  const replicas = await Promise.all(ports.map(Number).map(connect));
  let requests = 0;
  /** @type {import("./http.js").Post} */
  const post = (path, body, headers) => replicas[requests++ % replicas.length](path, body, headers);

  return async (timed) => {
    let answer = await post(`/${kind}`, setup);
    const id = answer.split('"', 4)[3];
    for (let step = 0; !answer.includes('"status":"finished"'); step++) {
      const [route, body] = move(step);
      answer = await timed(() => post(`/${kind}/${id}/${route}`, body, keys && `Idempotency-Key: ${step}\r\n`));
    }
  };
});
