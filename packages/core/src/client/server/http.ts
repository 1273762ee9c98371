import http from "node:http";
import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { type Fields, fields, list, parseJson, string } from "../loose-json.ts";
import { OpencodeError } from "../opencode-error.ts";

export interface Address {
  port: number;
  password: string;
}

export type Call = (method: string, route: string, body?: object) => Promise<unknown>;

const BUSY_ATTEMPTS = 10;

/** `fetch` would cost each process the start-up of undici, and would send loopback requests to a proxy if told to. */
function send({ port, password }: Address, method: string, path: string, body?: object): Promise<http.IncomingMessage> {
  return new Promise((resolve, reject) => {
    const headers = body && { "content-type": "application/json" };
    http
      .request({ host: "127.0.0.1", port, method, path, auth: `opencode:${password}`, headers, agent: false }, resolve)
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

export async function request(address: Address, method: string, path: string, body?: object): Promise<unknown> {
  let response = await send(address, method, path, body);
  // v2 waits five seconds for a folder's plugins, which may have to be installed first, and then answers 503.
  for (let attempt = 1; method === "GET" && response.statusCode === 503 && attempt < BUSY_ATTEMPTS; attempt++) {
    response.resume();
    response = await send(address, method, path);
  }
  const reply = await text(response);
  const json = parseJson(reply);
  if ((response.statusCode ?? 500) < 300) return json;
  const { message, data } = fields(json);
  const { path: file, issues } = fields(data);
  if (list(issues).length) {
    const problems = list(issues)
      .map(fields)
      .map((issue) => `${list(issue.path).join(".")}: ${string(issue.message)}`);
    throw new OpencodeError(`opencode refuses ${string(file) || "its config"}: ${[...new Set(problems)].join("; ")}`);
  }
  const cause = string(message ?? fields(data).message) || reply.slice(0, 1000);
  throw new OpencodeError(`opencode answered ${method} ${path.split("?")[0]} with ${response.statusCode}: ${cause}`);
}

/** Resolves at the first event, from which on none is missed. */
export async function subscribe(
  address: Address,
  path: string,
  onEvent: (event: Fields) => void,
  onClose: () => void,
): Promise<void> {
  const response = await send(address, "GET", path);
  await new Promise<void>((resolve, reject) => {
    const parser = createParser({
      onEvent({ data }) {
        resolve();
        onEvent(fields(parseJson(data)));
      },
    });
    response.setEncoding("utf8").on("data", (chunk: string) => parser.feed(chunk));
    response.on("error", () => {});
    response.on("close", () => {
      reject(new OpencodeError(`opencode's event stream closed at once, with status ${response.statusCode}.`));
      onClose();
    });
  });
}
