import { readFileSync } from "node:fs";
import { messageOf } from "opencode-plugin-core/client";
import { printable } from "opencode-plugin-core/plugin";
import { launch } from "../jobs/launch.ts";
import { type Store, sessionTag, storePath, writeState } from "../jobs/store.ts";
import { digest } from "../opencode/fingerprint.ts";
import { count, paragraphs } from "../render/units.ts";
import { collectDiff } from "../review/collect-diff.ts";
import { OVER_CAP } from "../review/conclude.ts";
import type { Verdict } from "../review/reply.ts";
import { resolveTarget } from "../review/target.ts";
import { readSettings } from "../settings/settings.ts";
import { type HookInput, MAX_HOOK_WAIT_MS } from "./hook-input.ts";

/** `systemMessage` is shown to the user. `reason` goes to Claude, which then takes another turn. */
type GateAnswer = { systemMessage?: string } | { decision: "block"; reason: string };

interface Reviewed {
  id: string;
  verdict?: Verdict;
  overCap?: boolean;
}

const VERSION = 1;

const allow = (why: string): GateAnswer => ({ systemMessage: printable(`opencode review gate: ${why}`) });

/** Decides whether Claude may stop. Whatever goes wrong, it may, and the user is told why. */
export function runGate(store: Store, input: HookInput): Promise<GateAnswer> {
  return decide(store, input).catch((error) => allow(`the changes were NOT reviewed. ${messageOf(error)}`));
}

async function decide(store: Store, input: HookInput): Promise<GateAnswer> {
  const { root } = store;
  const session = memo<{ rounds: number }>(store, `session-${sessionTag(input.session_id)}`);
  const rounds = input.stop_hook_active ? (session.read()?.rounds ?? 0) : 0;
  if (!input.stop_hook_active && session.read()?.rounds) await session.write({ rounds });

  const { changes } = await collectDiff(root, await resolveTarget(root, root, {}));
  if (!changes.length) return {};
  const diff = memo<Reviewed>(store, `diff-${digest([JSON.stringify(changes)])}`);
  const earlier = diff.read();
  if (earlier?.verdict === "FIX FIRST") {
    return allow(
      `the diff is unchanged since its FIX FIRST, so the findings stand. See /opencode:result ${earlier.id}`,
    );
  }
  if (earlier?.overCap)
    return allow(`the diff is unchanged, and too large to review. See /opencode:result ${earlier.id}`);
  if (earlier) return {};

  const { gateRounds } = (await readSettings(root)).values;
  if (rounds >= gateRounds) {
    return allow(
      `stopped after ${count(gateRounds, "round")} of FIX FIRST. The newest changes are not reviewed; run /opencode:review.`,
    );
  }
  const job = await launch(
    { kind: "review", root, cwd: root, env: process.env, flags: {}, text: "", claudeSession: input.session_id },
    { signal: AbortSignal.timeout(MAX_HOOK_WAIT_MS) },
  );
  if (job.status !== "completed") {
    // Any other failure may pass, but the same diff would be over the cap again.
    const overCap = job.coverage?.leftOut.some(({ reason }) => reason === OVER_CAP);
    if (overCap) await diff.write({ id: job.id, overCap });
    return allow(`the changes were NOT reviewed (${job.id} ${job.status}). ${job.error ?? ""}`);
  }

  await diff.write({ id: job.id, verdict: job.verdict });
  if (job.verdict !== "FIX FIRST") return allow(job.output.split("\n")[0] as string);
  await session.write({ rounds: rounds + 1 });
  const request = `opencode reviewed the uncommitted changes (round ${rounds + 1} of ${gateRounds}). Fix each finding that is right, and say why the others are not.`;
  return { decision: "block", reason: printable(paragraphs(request, job.output)) };
}

/** A small file of the gate's. Losing one costs a review at most, so a damaged one counts as absent. */
function memo<Value extends object>(
  store: Store,
  name: string,
): { read(): Value | undefined; write(value: Value): Promise<void> } {
  const file = storePath(store, "gate", `${name}.json`);
  return {
    read() {
      try {
        const stored = JSON.parse(readFileSync(file, "utf8")) as Value & { version: number };
        return stored.version === VERSION ? stored : undefined;
      } catch {
        return undefined;
      }
    },
    write: (value) => writeState(file, JSON.stringify({ version: VERSION, ...value })),
  };
}
