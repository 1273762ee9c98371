import type { Body, FileFacts } from "../languages/facts.ts";

/** Parsed bodies. They outlive an edit, which leaves the other files' facts as they are. */
export class Bodies {
  /** The characters parsed so far, which is what memory grows with. */
  size = 0;
  private readonly parsed = new WeakMap<FileFacts, Body>();

  of(facts: FileFacts): Body {
    let body = this.parsed.get(facts);
    if (!body) {
      const text = facts.body;
      body = JSON.parse(text) as Body;
      this.parsed.set(facts, body);
      this.size += text.length;
    }
    return body;
  }
}
