import { type Dirent, readdirSync } from "node:fs";
import path from "node:path";
import { languageOf } from "../languages/registry.ts";
import type { Gap } from "./gaps.ts";
import { IGNORE_FILES, type IgnoreRules } from "./ignore-rules.ts";
import { readOptional } from "./source-file.ts";

const NEVER_SOURCE = new Set([".git", ".hg", ".svn", ".jj", "node_modules", "__pycache__"]);
/** Mark a Python environment, a conda environment, and a cache such as cargo's `target`. */
const GENERATED_MARKERS = new Set(["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"]);
const OTHER_CODE =
  /\.(kts?|swift|scala|dart|lua|exs?|erl|hs|ml|clj|vue|svelte|astro|zig|mm?|pl|r|jl|fs|vb|groovy|sol)$/i;

/** What one folder holds for the index. Paths are from the root, and those of folders end in a slash. */
export interface Listing {
  /** Set if the folder as a whole stays out of the index. */
  skipped: boolean;
  files: string[];
  folders: string[];
  gaps: Gap[];
  /** The files whose text decided the listing. */
  ignoreFiles: string[];
  ignoreText: string;
  rules: IgnoreRules;
}

export const readIgnoreText = (dir: string, names: string[]): string =>
  names.map((name) => readOptional(path.join(dir, name))).join("\n");

export function listFolder(root: string, folder: string, outer: IgnoreRules, earlier?: Listing): Listing {
  const dir = path.join(root, folder);
  const listing: Listing = {
    skipped: true,
    files: [],
    folders: [],
    gaps: [],
    ignoreFiles: [],
    ignoreText: "",
    rules: outer,
  };
  let entries: Dirent[];
  try {
    entries = readdirSync(dir, { withFileTypes: true });
  } catch (error) {
    if (!folder) throw error;
    return { ...listing, gaps: [{ path: folder, reason: "unreadable" }] };
  }
  if (folder && entries.some(({ name }) => GENERATED_MARKERS.has(name))) return listing;
  if (folder && entries.some((entry) => isWorktreeLink(dir, entry))) {
    return { ...listing, gaps: [{ path: folder, reason: "nested worktree" }] };
  }

  listing.skipped = false;
  listing.ignoreFiles = IGNORE_FILES.filter((name) => entries.some((entry) => entry.name === name && entry.isFile()));
  listing.ignoreText = readIgnoreText(dir, listing.ignoreFiles);
  listing.rules = earlier?.ignoreText === listing.ignoreText ? earlier.rules : outer.inside(folder, listing.ignoreText);
  for (const entry of entries) {
    const file = folder + entry.name;
    if (NEVER_SOURCE.has(entry.name)) continue;
    if (entry.isDirectory()) {
      if (!listing.rules.ignores(`${file}/`)) listing.folders.push(`${file}/`);
    } else if (entry.isFile() && languageOf(file)) {
      if (!listing.rules.ignores(file)) listing.files.push(file);
    } else if ((entry.isSymbolicLink() || OTHER_CODE.test(file)) && !listing.rules.ignores(file)) {
      listing.gaps.push({ path: file, reason: entry.isSymbolicLink() ? "symbolic link" : "unsupported language" });
    }
  }
  return listing;
}

/** A submodule has a `.git` file too, but its code is no second copy of ours. */
const isWorktreeLink = (dir: string, entry: Dirent): boolean =>
  entry.name === ".git" && /[\\/]worktrees[\\/][^\\/]+$/.test(readOptional(path.join(dir, ".git")) ?? "");
