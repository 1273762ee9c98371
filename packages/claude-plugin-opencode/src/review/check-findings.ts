import { readFile } from "node:fs/promises";
import path from "node:path";
import { asAbsent, gitBytes } from "../git/git.ts";
import type { Finding } from "./reply.ts";
import type { Target } from "./target.ts";

/** Returns a function that spells a finding's file as git does, and marks a file or line that the tree lacks. */
export function findingChecker(
  root: string,
  { to }: Target,
  deleted: Set<string>,
): (finding: Finding) => Promise<Finding> {
  const lineCounts = new Map<string, Promise<number | undefined>>();

  async function countLines(file: string): Promise<number | undefined> {
    if (file.split("/")[0] === ".." || path.isAbsolute(file)) return undefined;
    const content = await (to === "disk"
      ? readFile(path.join(root, file)).catch(() => undefined)
      : gitBytes(root, ["cat-file", "blob", `${to === "index" ? ":0" : to.commit}:${file}`]).catch(asAbsent));
    return content?.toString("latin1").replace(/\n$/, "").split("\n").length;
  }

  function linesOf(file: string): Promise<number | undefined> {
    if (!lineCounts.has(file)) lineCounts.set(file, countLines(file));
    return lineCounts.get(file) as Promise<number | undefined>;
  }

  return async (finding) => {
    if (!finding.file) return { ...finding, unverified: "names no file" };
    const given = [finding.lineStart, finding.lineEnd].filter((line) => line !== undefined).sort((a, b) => a - b);
    const lines = { lineStart: given[0], lineEnd: given.at(-1) };
    const named = path.relative(root, path.resolve(root, finding.file)).replaceAll(path.sep, "/");
    for (const file of new Set([named, named.replaceAll("\\", "/").replace(/^[ab]\//, "")])) {
      if (deleted.has(file)) return { ...finding, ...lines, file, unverified: "this change deletes the file" };
      const count = await linesOf(file);
      if (count === undefined) continue;
      const beyond = (lines.lineEnd ?? 0) > count;
      return { ...finding, ...lines, file, ...(beyond && { unverified: `the file ends at line ${count}` }) };
    }
    return { ...finding, ...lines, unverified: "no such file" };
  };
}
