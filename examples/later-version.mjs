// Stands in front of the service and answers as a later version might, to show that a client survives it: every object
// gains a field, and every list of events a new type. Usage: node later-version.mjs SERVICE_URL. It prints its own URL.
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";

const service = new URL(process.argv[2]);

/** These objects are maps, whose keys are data. */
const MAPS = new Set(["scores", "points", "servedPoints", "tokens", "histogram"]);

function grow(key, value) {
  if (key === "events") {
    const spilled = { seq: 0, type: "spilled", at: new Date(), message: "The cup is spilled", cup: { leather: true } };
    return [...value, spilled];
  }
  return value?.constructor === Object && !MAPS.has(key) ? { ...value, novelty: { since: [2, 0] } } : value;
}

const server = createServer((asked, answer) => {
  // Java's client offers to upgrade to HTTP/2, which the service would accept and this proxy does not speak.
  const { connection, upgrade, ...headers } = asked.headers;
  const options = { method: asked.method, path: asked.url, headers };
  const forward = request(service, options, async (answered) => {
    const type = answered.headers["content-type"] ?? "text/plain";
    const body = await text(answered);
    answer.writeHead(answered.statusCode, { "Content-Type": type });
    answer.end(type.includes("json") ? JSON.stringify(JSON.parse(body, grow)) : body);
  });
  asked.pipe(forward);
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
