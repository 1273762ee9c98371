import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

export type Files = Record<string, string | Uint8Array>;

export interface Project {
  dir: string;
  git(...args: string[]): string;
  write(files: Files): void;
  read(file: string): string;
  /** Writes the files and commits the whole tree. */
  commit(files?: Files): void;
}

export function writeFiles(dir: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    writeFileSync(path.join(dir, file), content);
  }
}

/** A git repository on `main`. With `files` it has one commit that holds them; without, it has none. */
export function createProject(dir: string, env: NodeJS.ProcessEnv, files?: Files): Project {
  mkdirSync(dir, { recursive: true });
  const project: Project = {
    dir,
    git: (...args) => execFileSync("git", args, { cwd: dir, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 }),
    write: (changed) => writeFiles(dir, changed),
    read: (file) => readFileSync(path.join(dir, file), "utf8"),
    commit(changed = {}) {
      project.write(changed);
      project.git("add", "-A");
      // The root commit is opencode's project id, so it must differ between repositories.
      project.git("commit", "-q", "--allow-empty", "-m", `Change ${path.basename(dir)}`);
    },
  };
  project.git("init", "-q", "-b", "main");
  if (files) project.commit(files);
  return project;
}
