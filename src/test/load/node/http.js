import { once } from "node:events";
import { createConnection } from "node:net";
import { fail } from "./measure.js";

/** @typedef {(path: string, body: string, headers?: string) => Promise<string>} Post ASCII only. A header ends in CRLF. */

const buffer = Buffer.alloc(65536);

/**
 * One kept-alive connection on loopback, on which any answer but a 2xx ends the process. Node's own HTTP client would
 * take several times as much of the cores that it shares with what is measured.
 *
 * @param {number} port
 * @returns {Promise<Post>}
 */
export async function connect(port) {
  let received = "";
  /** @type {(body: string) => void} */
  let deliver;

  /** @param {number} bytes */
  function read(bytes) {
    received += buffer.toString("latin1", 0, bytes);
    const headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0) return true;
    const length = /^content-length: (\d+)/im.exec(received.slice(0, headEnd));
    if (!length || !received.startsWith("HTTP/1.1 2")) fail(`Port ${port} answered: ${received}`);
    const body = received.slice(headEnd + 4);
    if (body.length === Number(length[1])) {
      received = "";
      deliver(body);
    }
    return true;
  }

  const socket = createConnection({ host: "127.0.0.1", port, noDelay: true, onread: { buffer, callback: read } });
  socket.on("error", (error) => fail(`Port ${port}: ${error.message}`));
  socket.on("close", () => fail(`Port ${port} closed a connection.`));
  await once(socket, "connect");

  const common = `Host: 127.0.0.1:${port}\r\nContent-Type: application/json\r\n`;
  return (path, body, headers = "") =>
    new Promise((resolve) => {
      deliver = resolve;
      socket.write(`POST ${path} HTTP/1.1\r\n${common}${headers}Content-Length: ${body.length}\r\n\r\n${body}`);
    });
}
