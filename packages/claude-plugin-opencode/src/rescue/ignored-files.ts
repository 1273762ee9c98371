import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { git, joinNul, splitNul } from "../git/git.ts";

const OPENCODE_FILES = ["opencode.json", "opencode.jsonc", "AGENTS.md", "CLAUDE.md", ".opencode"];

/** A project's opencode config is often kept out of git, and its permission rules must hold in a worktree too. */
export async function copyIgnoredConfig(root: string, dir: string): Promise<void> {
  const pathspecs = [...OPENCODE_FILES, ":!.opencode/node_modules"];
  const listed = await git(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", ...pathspecs]);
  for (const file of splitNul(listed)) cpSync(path.join(root, file), path.join(dir, file), { recursive: true });
}

/** Notes the ignored files that a worktree starts with, such as its dependencies. */
export async function noteIgnored(dir: string): Promise<void> {
  writeFileSync(await noteOf(dir), joinNul(await listIgnored(dir)));
}

/** The ignored files and folders that have appeared since `noteIgnored`, less those that opencode makes for itself. */
export async function newlyIgnored(dir: string): Promise<string[]> {
  const note = await noteOf(dir);
  const known = new Set(existsSync(note) ? splitNul(readFileSync(note, "utf8")) : []);
  return (await listIgnored(dir)).filter((file) => !known.has(file) && !file.startsWith(".opencode/"));
}

/** Moves a job's ignored files out of its worktree. No merge carries them, and they may be work all the same. */
export async function setIgnoredAside(dir: string, destination: string): Promise<string[]> {
  const files = await newlyIgnored(dir);
  for (const file of files) {
    mkdirSync(path.dirname(path.join(destination, file)), { recursive: true, mode: 0o700 });
    renameSync(path.resolve(dir, file), path.resolve(destination, file));
  }
  return files;
}

async function listIgnored(dir: string): Promise<string[]> {
  const options = ["--porcelain", "-z", "--no-renames", "--ignored=matching", "--untracked-files=all"];
  return splitNul(await git(dir, ["status", ...options])).flatMap((record) =>
    record.startsWith("!! ") ? record.slice(3) : [],
  );
}

/** In git's own folder for the worktree, so that it goes when the worktree does. */
const noteOf = async (dir: string): Promise<string> =>
  path.resolve(dir, await git(dir, ["rev-parse", "--git-path", "opencode-ignored"]));
