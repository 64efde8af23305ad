// A chat bot that runs a family's league of Generala. It reads lines such as "Sara: !play Juan", and prints its answers.
// It stores nothing: the club has the members, the games and the standings, so it may be restarted at any moment.
// Usage: CUBILETE_TOKEN=AN_ORGANISERS_TOKEN node league.js SERVICE_URL CLUB_ID
// With CUBILETE_WEBHOOK_SECRET it does not poll the club's log, and takes a webhook's posts at HOST and PORT.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { ClubsApi, Configuration, GeneralaApi, ProblemFromJSON, ResponseError } from "../target/client/index.js";
import type { ClubEvent, GeneralaBox, GeneralaGame, Member } from "../target/client/index.js";
import { receiver } from "./webhook.js";

const [basePath, club] = process.argv.slice(2);
const { CUBILETE_TOKEN: accessToken, CUBILETE_WEBHOOK_SECRET: secret, HOST = "127.0.0.1", PORT = "8090" } = process.env;
if (!club || !accessToken) {
  console.error("Usage: CUBILETE_TOKEN=AN_ORGANISERS_TOKEN npm run league SERVICE_URL CLUB_ID");
  process.exit(2);
}
const configuration = new Configuration({ basePath, accessToken });
const clubs = new ClubsApi(configuration);
const generala = new GeneralaApi(configuration);

const HELP = "I know !join, !play NAME, !throw, !hold 4 4, !score BOX, !resign, !turn, !standings and !code.";
const ANNOUNCED = new Set(["turnStarted", "gameFinished", "gameReopened", "gameCorrected"]);

/** The chat vouches for `name`. As an organiser, the bot may act for any member. */
async function answer(name: string, command: string, rest: string): Promise<string | undefined> {
  switch (command) {
    case "join":
      return `Welcome, ${(await clubs.joinClub({ club, newMember: { name } })).name}. ${HELP}`;
    case "play":
      return play(await find(name), rest);
    case "throw":
    case "hold": {
      const { id, player } = await seatOf(name);
      const holdFaces = rest.match(/\d/g)?.map(Number);
      if (command === "hold" && !holdFaces) throw new Error("Say which faces: !hold 4 4");
      const game = await generala.roll({ id, generalaRoll: { player, holdFaces } });
      return `${game.message}\n${turnIn(game)}`;
    }
    case "score": {
      const { id, player } = await seatOf(name);
      // The service knows a box by several names, and explains a wrong one.
      return (await generala.score({ id, generalaScore: { player, box: rest as GeneralaBox } })).message;
    }
    case "resign": {
      const { id, player } = await seatOf(name);
      return (await generala.resignGenerala({ id, resignation: { player } })).message;
    }
    case "turn":
      return turns();
    case "standings":
      return standings();
    case "code":
      return code(await find(name));
    default:
      return HELP;
  }
}

/** One game at a time for each, so that a move need not say which game it is for. */
async function play(challenger: Member, rivalName: string) {
  if (!rivalName) throw new Error("Say with whom: !play NAME");
  const players = [challenger, await find(rivalName)];
  if (players[1].id === challenger.id) throw new Error("Choose someone else.");
  for (const player of players) {
    if ((await running(player.id)).length > 0) throw new Error(`${player.name} has a game to finish first.`);
  }
  const { id, message } = await generala.createGenerala({
    generalaSetup: { club, players: players.map((player) => player.id), order: "asListed" },
  });
  // The next line may be a move, which finds its game in the club's list. That follows within two seconds.
  for (let tries = 0; tries < 50; tries++) {
    if ((await running(challenger.id)).some((game) => game.id === id)) break;
    await sleep(200);
  }
  return message;
}

async function turns() {
  return (await running()).map(turnIn).join("\n") || "No game is under way.";
}

function turnIn({ turn, round, players }: GeneralaGame) {
  if (!turn) return "The game is over.";
  const totals = players.map(({ name, total }) => `${name} ${total}`).join(", ");
  const options = turn.options.map(({ box, points }) => `${box} ${points}`).join(", ");
  const hand = turn.dice.length > 0 ? ` Dice: ${turn.dice.join(" ")}. Throws left: ${turn.rollsLeft}. ${options}` : "";
  return `Round ${round} (${totals}): ${turn.player} to play.${hand}`;
}

/** By wins, with the mean. A turn that an organiser plays for a member, as the bot does, is no part of their `skill`. */
async function standings() {
  const page = await clubs.getStandings({ club, by: "wins", limit: 100 });
  const lines = page.standings.map(
    ({ rank, name, wins, played, mean }) => `${rank}. ${name}: won ${wins} of ${played}, mean ${mean ?? "none yet"}`,
  );
  return lines.join("\n") || "No game has finished yet.";
}

/** Whoever reads a code can become that member, so a real chat must send this line in private. */
async function code(member: Member) {
  if (member.organiser) throw new Error("A name in a chat is too little proof to become an organiser.");
  const issued = await clubs.issueCode({ club, member: member.id, codeRequest: {} });
  return `(in private to ${member.name}) Your code is ${issued.code}, for the club ${club}. It works once.`;
}

function find(name: string) {
  return clubs.getMember({ club, member: name });
}

/** The list may be two seconds behind, so each game itself says how it stands. */
async function running(player?: string) {
  const listed = await clubs.listClubGames({ club, game: "generala", status: "playing", player });
  const games = await Promise.all(listed.games.map(({ id }) => generala.getGenerala({ id })));
  return games.filter((game) => game.status === "playing");
}

async function seatOf(name: string) {
  const member = await find(name);
  const [game] = await running(member.id);
  if (!game) throw new Error("You have no game. Start one with !play NAME");
  return { id: game.id, player: member.id };
}

/** The log also has what members do on their own phones. */
function announce(event: ClubEvent) {
  if (ANNOUNCED.has(event.type)) console.log(`* ${event.message}`);
}

/** A read that fails is made up for by the next. */
async function poll(after: number, ended: AbortSignal) {
  while (!ended.aborted) {
    await sleep(500);
    try {
      for (const event of (await clubs.getClubEvents({ club, after })).events) {
        after = event.seq;
        announce(event);
      }
    } catch (error) {
      console.error(await explain(error));
    }
  }
}

async function explain(error: unknown) {
  if (error instanceof ResponseError && error.response.headers.get("Content-Type")?.includes("problem+json")) {
    return ProblemFromJSON(await error.response.json()).detail;
  }
  return error instanceof Error ? error.message : String(error);
}

async function greet() {
  if (!(await clubs.getOwnMember({ club })).organiser) throw new Error("The token must be an organiser's.");
  const { name, lastSeq = 0 } = await clubs.getClub({ club });
  console.log(`The league of ${name} is open. ${HELP}\n${await turns()}`);
  return lastSeq;
}

const lastSeq = await greet().catch(async (error) => {
  console.error(await explain(error));
  process.exit(1);
});
const chat = new AbortController();
if (secret) {
  receiver(secret, announce).listen({ host: HOST, port: Number(PORT), signal: chat.signal });
} else {
  void poll(lastSeq, chat.signal);
}
for await (const line of createInterface({ input: process.stdin })) {
  const [, name, command, rest] = /^([^:]+):\s*!(\w+)\s*(.*)$/.exec(line.trim()) ?? [];
  if (!command) continue;
  console.log(
    await answer(name, command.toLowerCase(), rest).catch(async (error) => `@${name} ${await explain(error)}`),
  );
}
chat.abort();
