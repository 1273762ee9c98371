import { requireRoot } from "../git/find-root.ts";
import { findJob, loadJobs } from "../jobs/load.ts";
import { describeDamage, listEntries, openStore } from "../jobs/store.ts";
import { renderJob, renderRow } from "../render/job.ts";
import { count, paragraphs } from "../render/units.ts";
import type { Run } from "./command.ts";

/** The text lists every job whose result is still to be fetched, and this many recent ones. */
const RECENT = 15;

export const status: Run = async ({ flags, text: id }, { cwd, claudeSession, prefix, warn }) => {
  const store = openStore(requireRoot(cwd));
  if (id) {
    const job = await findJob(store, id);
    return { json: [job], text: () => renderJob(job, prefix) };
  }
  const session = flags.all ? undefined : claudeSession;
  const entries = listEntries(store, session);
  const listed = flags.json ? entries : entries.filter(({ open }, index) => open || index < RECENT);
  const { jobs, damaged } = await loadJobs(store, listed);
  const damage = damaged.map(describeDamage).join("\n");
  if (flags.json && damage) warn?.(damage);
  const none = session
    ? `This Claude session has no jobs. \`${prefix}status --all\` lists the repository's.`
    : "This repository has no jobs.";
  const older = entries.length - listed.length;
  return {
    json: jobs,
    text: () =>
      paragraphs(
        jobs.map(renderRow).join("\n"),
        older > 0 && `--json also lists ${count(older, "older job")}.`,
        damage,
      ) || none,
  };
};
