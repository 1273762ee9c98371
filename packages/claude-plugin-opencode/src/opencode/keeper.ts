import { json } from "node:stream/consumers";
import { endOrphans } from "opencode-plugin-core/client";
import { keepServer } from "./warm/keep-server.ts";
import type { KeeperOrder } from "./warm/spawn-keeper.ts";

/** With `reap OWNER`, ends the opencode of a process that was killed. Otherwise keeps the server ordered on stdin. */
async function main([command, owner]: string[]): Promise<void> {
  if (command === "reap" && owner) return endOrphans(owner);
  process.stdout.on("error", () => {});
  await keepServer((await json(process.stdin)) as KeeperOrder, () => process.stdout.write("\n"));
}

main(process.argv.slice(2)).then(() => process.exit());
