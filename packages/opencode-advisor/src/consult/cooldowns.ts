/** Remembers which models failed lately. */
export class Cooldowns {
  readonly #failures = new Map<string, { until: number; reason: string }>();

  failed(model: string, reason: string, seconds: number): void {
    this.#failures.set(model, { until: Date.now() + seconds * 1000, reason });
  }

  clear(model: string): void {
    this.#failures.delete(model);
  }

  /** Why the model is being skipped, if it is. */
  reason(model: string): string | undefined {
    const failure = this.#failures.get(model);
    return failure && failure.until > Date.now() ? failure.reason : undefined;
  }

  /** A skipped model goes last, since it is still better than no advice. */
  order(models: string[]): string[] {
    return models.toSorted((a, b) => Number(this.reason(a) !== undefined) - Number(this.reason(b) !== undefined));
  }
}
