import { type OpenBody, openBody } from "../languages/body-text.ts";
import type { FileFacts } from "../languages/facts.ts";

/** A character takes about this many times more memory once it is parsed. */
const PARSED_WEIGHT = 8;

/** Opened bodies. They outlive an edit, which leaves the other files' facts as they are. */
export class Bodies {
  /** Roughly the bytes that they hold. */
  size = 0;
  private readonly opened = new WeakMap<FileFacts, OpenBody>();
  private readonly count = (parsed: number): void => {
    this.size += parsed * PARSED_WEIGHT;
  };

  of(facts: FileFacts): OpenBody {
    let body = this.opened.get(facts);
    if (!body) {
      const text = facts.body;
      body = openBody(text, this.count);
      this.opened.set(facts, body);
      this.size += text.length;
    }
    return body;
  }
}
