import os from "node:os";
import { Child } from "./child.ts";
import type { Parsed, ParseJob, ParserApi } from "./parse-job.ts";

const MAX_FILE_BYTES = 10 * 2 ** 20;
const MAX_PARSERS = Math.min(os.availableParallelism(), 6);
/** About what a parser gets through in the time that it takes to start another. */
const BYTES_PER_PARSER = 300_000;
/** Jobs sent ahead to each parser, so that it does not wait for us between files. */
const PIPELINE = 16;
const TIMEOUT_MS = 60_000;

interface Waiting {
  job: ParseJob;
  resolve(parsed: Promise<Parsed>): void;
}

/** Starts parsers as the work calls for them, and keeps one for the next edit. */
export class ParserPool {
  private parsers: Child<ParserApi>[] = [];
  private waiting: Waiting[] = [];
  private next = 0;
  private waitingBytes = 0;
  private spareTurn: Promise<unknown> = Promise.resolve();
  private spare?: Child<ParserApi>;

  /**
   * Rejects only if no parser can start. A file that cannot be parsed comes back as a gap.
   * An urgent job does not wait for those that came before it.
   */
  parse(job: ParseJob, urgent = false): Promise<Parsed> {
    if (job.size > MAX_FILE_BYTES) {
      return Promise.resolve({ gap: { reason: "too large", detail: `over ${MAX_FILE_BYTES / 2 ** 20} MB` } });
    }
    if (urgent && this.parsers.some(({ load }) => load > 0)) return this.runAlone(job);
    return new Promise((resolve) => {
      this.waiting.push({ job, resolve });
      this.waitingBytes += job.size;
      this.dispatch();
    });
  }

  /** Starts a parser for work that is about to come. */
  warmUp(): void {
    if (this.parsers.length === 0) this.parsers.push(startParser());
  }

  /** Gives back the memory that a long run has left in the parsers. */
  renew(): void {
    for (const parser of this.parsers) if (parser.load === 0) parser.close();
    this.parsers = this.parsers.filter(({ alive }) => alive);
    this.warmUp();
  }

  close(): void {
    for (const parser of [...this.parsers, this.spare]) parser?.close();
  }

  private dispatch(): void {
    this.parsers = this.parsers.filter(({ alive }) => alive);
    for (let head = this.waiting[this.next]; head; head = this.waiting[this.next]) {
      const wanted = Math.min(MAX_PARSERS, 1 + Math.floor(this.waitingBytes / BYTES_PER_PARSER));
      if (this.parsers.length < wanted) this.parsers.push(startParser());
      const parser = this.parsers.reduce((a, b) => (b.load < a.load ? b : a));
      if (parser.load >= PIPELINE) return;
      this.next++;
      this.waitingBytes -= head.job.size;
      head.resolve(this.run(parser, head.job));
    }
    this.waiting = [];
    this.next = 0;
    for (const parser of this.parsers.slice(1)) if (parser.load === 0) parser.close();
  }

  private async run(parser: Child<ParserApi>, job: ParseJob): Promise<Parsed> {
    try {
      return await parser.call((api) => api.parse(job));
    } catch {
      // One file's crash fails its neighbours too, or spoils the parser for them. Only the culprit fails on its own.
      return this.runAlone(job);
    } finally {
      this.dispatch();
    }
  }

  private runAlone(job: ParseJob): Promise<Parsed> {
    const parsed = this.spareTurn.then(() => this.runOnSpare(job));
    this.spareTurn = parsed.catch(() => {});
    return parsed;
  }

  private async runOnSpare(job: ParseJob): Promise<Parsed> {
    if (!this.spare?.alive) this.spare = startParser();
    const parser = this.spare;
    await parser.call((api) => api.ready());
    try {
      return await parser.call((api) => api.parse(job));
    } catch (error) {
      parser.close();
      return { gap: { reason: "parser failed", detail: (error as Error).message } };
    }
  }
}

/** In a parser, Bun's last compiler costs more time than it saves, and dead syntax trees would pile up to 400 MB. */
const BUN_TUNING = { BUN_JSC_useFTLJIT: "0", BUN_JSC_gcMaxHeapSize: "48000000" };

const startParser = (): Child<ParserApi> =>
  new Child("parser-worker", { timeoutMs: TIMEOUT_MS, bunTuning: BUN_TUNING });
