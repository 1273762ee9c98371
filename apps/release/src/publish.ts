import { execa } from "execa";
import type { Packed } from "./pack.ts";

/** Publishes and pushes what is not out yet, so a run that failed halfway can be repeated. A pushed tag never moves. */
export async function publish(root: string, packed: Packed[]): Promise<void> {
  const run = execa({ cwd: root, stderr: "inherit" });
  for (const { name, version, tarball, tag } of packed) {
    const { stdout: pushed } = await run("git", ["ls-remote", "--tags", "origin", `refs/tags/${tag}`]);
    if (!pushed) await run("git", ["push", "origin", `refs/tags/${tag}`]);
    const { stdout: known } = await execa("npm", ["view", `${name}@${version}`, "version"], { reject: false });
    if (!known) await run("npm", ["publish", tarball, "--provenance", "--access", "public"]);
  }
}
