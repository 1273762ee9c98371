import { cpSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { type Manifest, type Package, publicPackages, writeJson } from "./packages.ts";

export interface Packed {
  name: string;
  version: string;
  /** The tarball's contents. */
  folder: string;
  tarball: string;
  tag: string;
}

/** Packs every built package of `root` into `out`, and tags its contents in the repository at `gitDir`. */
export async function packAll(root: string, out: string, gitDir: string): Promise<Packed[]> {
  rmSync(out, { recursive: true, force: true });
  return Promise.all(publicPackages(root).map((source) => pack(root, source, out, gitDir)));
}

async function pack(root: string, { dir, manifest }: Package, out: string, gitDir: string): Promise<Packed> {
  const { name, version } = manifest;
  const folder = path.join(out, name);
  mkdirSync(folder, { recursive: true });
  for (const file of [...manifest.files, "README.md"]) {
    cpSync(path.join(dir, file), path.join(folder, file), { recursive: true });
  }
  cpSync(path.join(root, "LICENSE"), path.join(folder, "LICENSE"));
  writeJson(path.join(folder, "package.json"), published(manifest, `packages/${path.basename(dir)}`));

  const { messages, pkg } = await publint({ pkgDir: folder, pack: false, level: "warning" });
  if (messages.length)
    throw new Error(`${name}:\n${messages.map((message) => formatMessage(message, pkg)).join("\n")}`);
  await execa("npm", ["pack", "--silent", "--pack-destination", out], { cwd: folder });
  const tag = `${name}-v${version}`;
  await tagFolder(folder, tag, gitDir);
  return { name, version, folder, tarball: path.join(out, `${name}-${version}.tgz`), tag };
}

/** A git package with a build script fails to install on both hosts, so no script is published. */
function published(
  { scripts: _, devDependencies: __, publishConfig, ...manifest }: Manifest,
  directory: string,
): object {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: slug } = process.env;
  // npm accepts provenance only from the repository that the manifest names, and resolves the README's links there.
  const repository = slug && { type: "git", url: `git+${server}/${slug}.git`, directory };
  return { ...manifest, ...publishConfig, repository };
}

/** Commits a folder as the root of a history of its own, since v1 ignores the path in a git URL. */
async function tagFolder(folder: string, tag: string, gitDir: string): Promise<void> {
  const index = `${folder}.index`;
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: folder, GIT_INDEX_FILE: index };
  const git = async (...args: string[]): Promise<string> => (await execa("git", args, { cwd: folder, env })).stdout;
  await git("-c", "core.autocrlf=false", "add", "--all", "--force");
  const tree = await git("write-tree");
  rmSync(index);
  if (tree === (await git("rev-parse", "--verify", `refs/tags/${tag}^{tree}`).catch(() => ""))) return;
  const identity = ["-c", "user.name=npm run pack", "-c", "user.email="];
  await git("update-ref", `refs/tags/${tag}`, await git(...identity, "commit-tree", "-m", tag, tree));
}
