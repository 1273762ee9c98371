import type { Gap } from "../index/gaps.ts";
import type { FileFacts } from "../languages/facts.ts";

/** A file on disk, or a text that stands in for one. */
export type ParseJob = { path: string; size: number } & ({ file: string } | { text: string });

export interface Parsed {
  /** Of the bytes that were parsed. Missing if the outcome does not follow from them alone. */
  hash?: string;
  facts?: FileFacts;
  gap?: Omit<Gap, "path">;
}

export interface ParserApi {
  ready(): void;
  parse(job: ParseJob): Promise<Parsed>;
}
