// Plays both games against the computer, with a client generated from the contract.
import {
  Configuration,
  GeneralaApi,
  OcaApi,
  ProblemFromJSON,
  ResponseError,
  StrategyApi,
} from "../target/client/index.js";
import type { GeneralaEvent, OcaEvent } from "../target/client/index.js";

const basePath = process.argv[2] ?? "http://localhost:8080";

/** An open game: the id is all it takes. Sara follows the service's advice. */
async function playGenerala() {
  const generala = new GeneralaApi(new Configuration({ basePath }));
  const strategy = new StrategyApi(new Configuration({ basePath }));
  let game = await generala.createGenerala({ generalaSetup: { players: ["Sara"], bots: ["medium"] } });
  const id = game.id;
  game.events?.forEach(tellGenerala);
  while (game.status === "playing") {
    const { box, holdFaces } = (await strategy.getAdvice({ id })).moves[0];
    game = box
      ? await generala.score({ id, generalaScore: { box } })
      : await generala.roll({ id, generalaRoll: { holdFaces } });
    game.events?.forEach(tellGenerala);
  }
  console.log(`Generala is ${game.status}. Winners: ${game.winners.join(", ")}`);
}

function tellGenerala(event: GeneralaEvent) {
  switch (event.type) {
    case "rolled":
      return console.log(`${event.player}: ${event.dice?.join(" ")}`);
    case "scored":
      return console.log(`${event.player}: ${event.points} in ${event.box}`);
    default: // Every event has a message, those of later versions too.
      return console.log(event.message);
  }
}

/** A game with seats: Sara's token says who moves, and a key makes each move safe to retry. */
async function playOca() {
  let game = await new OcaApi(new Configuration({ basePath })).createOca({
    ocaSetup: { players: ["Sara"], bots: ["easy"], access: "seats", rules: { preset: "classic" } },
  });
  const id = game.id;
  const sara = new OcaApi(new Configuration({ basePath, accessToken: game.tokens?.["Sara"] }));
  game.events?.forEach(tellOca);
  while (game.status === "playing") {
    game = await sara.move({ id, idempotencyKey: crypto.randomUUID() });
    game.events?.forEach(tellOca);
  }
  console.log(`Oca is ${game.status}. Winners: ${game.winners.join(", ")}`);

  await sara.move({ id }).catch(async (error) => {
    if (!(error instanceof ResponseError)) throw error;
    console.log(`One more move is refused: ${ProblemFromJSON(await error.response.json()).code}`);
  });
}

function tellOca(event: OcaEvent) {
  switch (event.type) {
    case "rolled":
      return console.log(`${event.player}: ${event.thrown?.join(" ")}`);
    case "moved":
      return console.log(`${event.player}: ${event.from} to ${event.to} (${event.cause})`);
    default:
      return console.log(event.message);
  }
}

await playGenerala();
await playOca();
