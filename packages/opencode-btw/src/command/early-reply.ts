const RESPONSE = "~effect/http/HttpServerResponse";

/**
 * v1 answers 500 when a hook throws, unless what it throws has the shape of its HTTP library's response.
 * Then that is the reply.
 */
export class EarlyReply extends Error {
  readonly [RESPONSE] = RESPONSE;
  readonly headers = { "content-type": "application/json" };
  readonly cookies = { cookies: {} };
  readonly body: object;

  constructor(
    readonly status: number,
    json: unknown,
  ) {
    super("The side question was handled outside the main session.");
    const body = new TextEncoder().encode(JSON.stringify(json));
    this.body = { _tag: "Uint8Array", body, contentType: "application/json", contentLength: body.length };
  }
}
