import { readFileSync } from "node:fs";
import type { HookInput } from "./claude/hook-input.ts";
import { findRoot } from "./git/find-root.ts";
import { openStore } from "./jobs/store.ts";
import { isGateOn } from "./settings/repository-settings.ts";

async function main(input: HookInput, mode: string | undefined): Promise<void> {
  const root = findRoot(input.cwd);
  const store = root === undefined ? undefined : openStore(root);
  if (mode === "notify") {
    const notice = store && (await (await import("./claude/notify.ts")).awaitNotice(store, input));
    if (!notice) return;
    // Exit code 2 wakes Claude, with stderr as the message.
    console.error(notice);
    process.exitCode = 2;
  } else if (input.hook_event_name === "UserPromptExpansion") {
    console.log(JSON.stringify(await (await import("./claude/slash-command.ts")).runSlashCommand(input)));
  } else if (store && isGateOn(store)) {
    console.log(JSON.stringify(await (await import("./claude/gate.ts")).runGate(store, input)));
  }
}

void main(JSON.parse(readFileSync(0, "utf8")) as HookInput, process.argv[2]);
