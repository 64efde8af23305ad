// Takes a club's log as the service posts it to a webhook.
import { createServer } from "node:http";
import type { IncomingMessage } from "node:http";
import { Webhook } from "standardwebhooks";
import { WebhookMessageFromJSON } from "../target/client/index.js";
import type { ClubEvent } from "../target/client/index.js";

const MAX_BYTES = 256 * 1024;
const IDS_KEPT = 10_000;

/** Calls `hear` for each event that is signed with the secret, and passes over repeats. */
export function receiver(secret: string, hear: (event: ClubEvent) => void) {
  const webhook = new Webhook(secret);
  // Not the highest `seq`: a database that is restored from a backup gives the same ones to other events.
  const heard = new Set<string>();

  return createServer(async (request, response) => {
    const headers = request.headers as Record<string, string>;
    let message;
    try {
      message = WebhookMessageFromJSON(webhook.verify(await read(request), headers));
    } catch (error) {
      console.error(`A post is refused: ${error}`);
      return response.writeHead(401).end();
    }
    if (!heard.has(headers["webhook-id"])) {
      hear(message.data);
      heard.add(headers["webhook-id"]);
      if (heard.size > IDS_KEPT) heard.delete(heard.values().next().value!);
    }
    response.writeHead(204).end();
  });
}

/** The signature is of these very bytes, so nothing may parse them first. */
async function read(request: IncomingMessage) {
  let body = Buffer.alloc(0);
  for await (const chunk of request) {
    body = Buffer.concat([body, chunk]);
    if (body.length > MAX_BYTES) throw new Error("It is too long.");
  }
  return body;
}
