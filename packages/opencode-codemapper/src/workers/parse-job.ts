import type { Gap } from "../index/gaps.ts";

/** A file on disk, or a text that stands in for one. */
export type ParseJob = { path: string; size: number; deflate?: boolean } & ({ file: string } | { text: string });

export interface Parsed {
  /** Of the bytes that were parsed. Missing if the outcome does not follow from them alone. */
  hash?: string;
  /** The facts, for `unpack`. */
  packed?: Uint8Array;
  gap?: Omit<Gap, "path">;
}

export interface ParserApi {
  ready(): void;
  parse(job: ParseJob): Promise<Parsed>;
}
