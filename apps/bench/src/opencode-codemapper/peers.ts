import { writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { downloaded } from "./downloads.ts";

/** Another code map, as the command lines that do each job in the current folder. */
export interface Peer {
  name: string;
  index: string[];
  sync?: string[];
  search(name: string): string[];
  callers(name: string): string[];
}

const TARGET = `${process.platform}-${process.arch}`;
const NODE_22 = `node-${process.platform === "darwin" && process.arch === "arm64" ? "bin-" : ""}${TARGET}`;

/** The two `codegraph` packages. One needs Node 22, and a SQLite binding built for it. */
export async function installPeers(): Promise<Peer[]> {
  const folder = await downloaded("peers", async (cwd) => {
    writeFileSync(path.join(cwd, "package.json"), "{}");
    const packages = [`${NODE_22}@22`, "@optave/codegraph@3.11.2", "@colbymchenry/codegraph@1.6.1"];
    await execa("npm", ["install", "--ignore-scripts", ...packages], { cwd });
    const node = path.join(cwd, "node_modules", NODE_22);
    const env = { PATH: path.join(node, "bin") + path.delimiter + process.env.PATH, npm_config_nodedir: node };
    await execa("npm", ["rebuild", "better-sqlite3"], { cwd, env: { ...env, npm_config_build_from_source: "true" } });
  });
  const installed = (file: string) => path.join(folder, "node_modules", file);
  const optave = [installed(`${NODE_22}/bin/node`), installed("@optave/codegraph/dist/cli.js")];
  const build = [...optave, "build", ".", "--no-ast", "--no-complexity", "--no-dataflow", "--no-cfg"];
  const colby = installed(`@colbymchenry/codegraph-${TARGET}/bin/codegraph`);
  return [
    {
      name: "@optave/codegraph",
      index: build,
      sync: build,
      search: (name) => [...optave, "where", name],
      callers: (name) => [...optave, "query", name, "--depth", "1"],
    },
    {
      name: "@colbymchenry/codegraph",
      index: [colby, "init", "-y"],
      sync: [colby, "sync"],
      search: (name) => [colby, "query", name],
      callers: (name) => [colby, "callers", name],
    },
  ];
}

/** `cm` is in no registry, so it takes part only if CODEMAPPER_BIN names a build of it. */
export function cmPeer(): Peer[] {
  const bin = process.env.CODEMAPPER_BIN;
  const cm = (...args: string[]) => [bin ?? "", ...args, ".", "--format", "ai"];
  return bin
    ? [{ name: "cm", index: cm("stats"), search: (name) => cm("query", name), callers: (name) => cm("callers", name) }]
    : [];
}
