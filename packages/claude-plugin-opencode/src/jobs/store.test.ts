import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratchRepository } from "../../test/scratch-repository.ts";
import { enterWorktree } from "../rescue/worktree.ts";
import { newJob } from "./job.ts";
import { findJob } from "./load.ts";
import { prune } from "./prune.ts";
import { listEntries, recordFile, saveJob } from "./store.ts";

const daysAgo = (days: number) => Date.now() - days * 24 * 60 * 60 * 1000;

async function stored(store, fields) {
  const job = newJob({ kind: "rescue", title: "A task", status: "completed", ...fields });
  await saveJob(store, job);
  return job;
}

test("after a restart a running job is failed, though its pid belongs to a live process", async () => {
  const { store } = scratchRepository();
  const { id } = await stored(store, {
    status: "running",
    output: "So far",
    pid: process.pid,
    socket: path.join(store.dir, "gone"),
  });
  expect(await findJob(store, id)).toMatchObject({
    status: "failed",
    output: "So far",
    error: expect.stringContaining("restarted"),
  });
});

test("a prefix must be unique, and a record of a later release is named and not misread", async () => {
  const { store } = scratchRepository();
  await stored(store, { id: "task-ab000001" });
  await stored(store, { id: "task-ab100002", version: 2 });
  expect(await findJob(store, "AB0")).toMatchObject({ id: "task-ab000001" });
  await expect(findJob(store, "task-ab")).rejects.toThrow("starts the ids of 2 jobs");
  await expect(findJob(store, "ab1")).rejects.toThrow("this release reads version 1, got 2");
});

test("pruning takes jobs that ended over 30 days ago, and never unapplied work or a damaged record", async () => {
  const { store } = scratchRepository({ a: "1" });
  const enter = (id: string) =>
    enterWorktree(store, undefined, { id, signal: new AbortController().signal, update() {} });
  const [worked, idle] = [await enter("worked"), await enter("idle")];
  writeFileSync(path.join(worked, "a"), "2");
  const old = { startedAt: daysAgo(40), endedAt: daysAgo(31) };
  await stored(store, { ...old, id: "old" });
  await stored(store, { ...old, id: "idle", worktree: idle });
  await stored(store, { ...old, id: "unapplied", worktree: worked });
  await stored(store, { ...old, id: "recent", endedAt: daysAgo(29) });
  writeFileSync(recordFile(store, await stored(store, { ...old, id: "damaged" })), "{");

  await prune(store);

  expect(
    listEntries(store)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(["damaged", "recent", "unapplied"]);
  expect([existsSync(worked), existsSync(idle)]).toEqual([true, false]);
});
