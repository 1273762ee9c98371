export type GapReason =
  | "too large"
  | "minified"
  | "binary"
  | "XML"
  | "unreadable"
  | "parser failed"
  | "syntax errors"
  | "unsupported language"
  | "symbolic link"
  | "nested worktree";

/** A file or folder that the index knows in part or not at all. */
export interface Gap {
  path: string;
  reason: GapReason;
  detail?: string;
}
