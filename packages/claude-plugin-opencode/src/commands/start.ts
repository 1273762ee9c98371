import { requireRoot } from "../git/find-root.ts";
import type { JobKind } from "../jobs/job.ts";
import { launch } from "../jobs/launch.ts";
import { UserError } from "../user-error.ts";
import { jobOutcome, type Run, waitLimit } from "./command.ts";

export function start(kind: JobKind): Run {
  return async (args, caller) => {
    const { flags } = args;
    const { cwd, prefix, claudeSession, claudePrompt } = caller;
    const root = requireRoot(cwd);
    const given = args.text || (kind === "rescue" && (await caller.readInput?.())) || "";
    const text = given.trim() ? given : "";
    if (kind === "rescue" && !text && !flags.resume && !flags["resume-job"]) {
      throw new UserError(`rescue needs a task, as in: ${prefix}rescue find out why the tests fail`);
    }

    const interruption = new AbortController();
    process.once(caller.cancelSignal, () => interruption.abort());
    const job = await launch(
      { kind, root, cwd, env: process.env, flags, text, claudeSession, claudePrompt },
      {
        waitMs: waitLimit(args, caller),
        signal: interruption.signal,
        onChange: flags.background ? undefined : caller.onProgress,
      },
    );
    if (!flags.background) return jobOutcome(job, args, caller);
    const next = `Follow it with \`${prefix}status\`, and fetch it with \`${prefix}result ${job.id}\`.`;
    return { json: job, text: () => `Started ${job.id} in the background: ${job.title}\n${next}` };
  };
}
