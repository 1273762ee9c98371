import { spawn } from "node:child_process";
import { entryPath } from "../../entry-path.ts";
import type { Site } from "../backend.ts";

export interface KeeperOrder {
  site: Site;
  idleMs: number;
}

/** Resolves once the keeper has saved its record, which holds either its address or why the server did not start. */
export function spawnKeeper(order: KeeperOrder): Promise<void> {
  // The young generation is kept small because the keeper outlives the jobs and only passes events on.
  const keeper = spawn(process.execPath, ["--max-semi-space-size=1", entryPath("keeper")], {
    cwd: order.site.folder,
    env: order.site.launch.env,
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "pipe", "ignore"],
  });
  keeper.stdin.on("error", () => {}).end(JSON.stringify(order));
  return new Promise<unknown>((resolve) => {
    keeper.stdout.once("data", resolve);
    keeper.once("error", resolve).once("exit", resolve);
  }).then(() => {
    keeper.stdout.destroy();
    keeper.unref();
  });
}
