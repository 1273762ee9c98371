const SESSIONS = 8;

/** Holds a value for each of the sessions that were active last. */
export class Recent<Value> extends Map<string, Value> {
  override set(sessionId: string, value: Value): this {
    this.delete(sessionId);
    super.set(sessionId, value);
    if (this.size > SESSIONS) this.delete(this.keys().next().value as string);
    return this;
  }
}
