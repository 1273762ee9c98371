import { writeFileSync } from "node:fs";
import path from "node:path";
import { onBothHosts, useWorld } from "testkit/vitest";
import { expect, test } from "vitest";
import { findOpencode, plainPlan, supervise } from "../src/client/index.ts";
import { runRoute } from "../src/client/starters.ts";

test("a missing opencode is named, with the fix", () => {
  expect(() => findOpencode({ PATH: import.meta.dirname })).toThrow(/not found on the PATH.*npm install/);
  expect(() => findOpencode({ OPENCODE_BIN: import.meta.filename })).toThrow(/OPENCODE_BIN is .* not an executable/);
});

onBothHosts("opencode run", (host) => {
  const world = useWorld(host);

  /** A turn through a script that has the real opencode as `real`. */
  function runThrough(script: string, request = {}) {
    const binary = path.join(world.root, "wrapper");
    writeFileSync(binary, `#!/bin/sh\nreal() { '${world.bin}' "$@"; }\n${script}\n`, { mode: 0o755 });
    const launch = { binary, major: Number(host[1]), env: world.env, guardDir: world.home, reaper: ["true"] };
    const plan = { ...plainPlan({ directory: world.project({}).dir, prompt: "Go" }), ...request };
    return supervise({}, runRoute(launch, plan));
  }

  test("starts again after a locked database, and a good answer stands although opencode exits with 1", async () => {
    const lockedOnce = '[ -e "$0.tried" ] || { touch "$0.tried"; echo "Error: database is locked" >&2; exit 1; }';
    expect(await runThrough(`${lockedOnce}\nreal "$@"; exit 1`)).toMatchObject({ status: "completed", text: "OK" });
    expect(world.model.requests).toHaveLength(1);
  });

  test("an error stands although opencode exits with 0", async () => {
    expect(await runThrough('real "$@"; exit 0', { model: "mock/none" })).toMatchObject({ status: "failed" });
  });

  test("an opencode that lingers after its answer is ended", async () => {
    expect(await runThrough('real "$@"; sleep 600')).toMatchObject({ status: "completed", text: "OK" });
    expect(world.processes().filter(({ command }) => /sleep 600|wrapper/.test(command))).toEqual([]);
  });

  test("a crash is reported with what opencode said", async () => {
    expect((await runThrough('echo "Out of memory" >&2; exit 3')).error).toEqual({
      kind: "host",
      message: "Before it had answered, opencode exited with 3: Out of memory",
    });
  });
});
