import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { createWorld, packageDir, repositoryRoot, startServer, writeFiles } from "testkit";
import { onBothHosts } from "testkit/vitest";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { packAll } from "../src/pack.ts";
import { MAIN_JOBS, PROJECT } from "./main-jobs.ts";
import { startRegistry } from "./registry.ts";

const scratch = mkdtempSync(path.join(os.tmpdir(), "install-"));
const gitDir = path.join(scratch, "repository.git");
let packed;
let registry;

beforeAll(async () => {
  await execa("git", ["init", "--quiet", "--bare", gitDir]);
  const all = await packAll(repositoryRoot, path.join(scratch, "release"), gitDir);
  packed = Object.fromEntries(all.map((entry) => [entry.name, entry]));
  registry = await startRegistry(
    scratch,
    all.map(({ tarball }) => tarball),
    [packageDir("opencode-codemapper"), packageDir("core")],
  );
}, 300_000);
afterAll(() => {
  registry?.close();
  rmSync(scratch, { recursive: true, force: true });
});

async function freshWorld(host) {
  const world = await createWorld(host, { env: { npm_config_registry: registry.url } });
  onTestFinished(() => world.close());
  writeFiles(world.home, { ".npmrc": `registry=${registry.url}\naudit=false\nfund=false\nupdate-notifier=false\n` });
  return world;
}

async function succeed(world, command, args, cwd = world.home) {
  const { code, stdout, stderr } = await world.exec(command, args, { cwd });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

const ROUTES = {
  "its npm name": ({ name }) => name,
  "a git URL": ({ tag }) => `git+${pathToFileURL(gitDir)}#${tag}`,
  "its tarball": ({ name, tarball }) => `${name}@file:${tarball}`,
};

onBothHosts("installed alone", (host) => {
  describe.each(Object.keys(MAIN_JOBS))("%s", (name) => {
    test.each(Object.keys(ROUTES))("does its main job from %s", async (route) => {
      const world = await freshWorld(host);
      const spec = ROUTES[route](packed[name]);
      if (host === "v1") await succeed(world, world.bin, ["plugin", spec, "-g"]);
      else if (route !== "its tarball") await succeed(world, world.bin, ["plugin", "add", spec]);
      else writeFiles(world.configDir, { "opencode.json": JSON.stringify({ ...world.config, plugin: [spec] }) });

      const { dir } = world.project(PROJECT);
      const server = await startServer(world);
      await MAIN_JOBS[name]({ world, server, dir, session: await server.session(dir) });
    });
  });
});

test("a tarball and its tag hold only what runs, the README and the licence", async () => {
  for (const { name, folder, tag } of Object.values(packed)) {
    const { stdout } = await execa("git", ["ls-tree", "-r", "--name-only", tag], { cwd: gitDir });
    const { stdout: listing } = await execa("tar", ["-tzf", packed[name].tarball]);
    const files = stdout.split("\n").sort();
    expect(listing.replaceAll("package/", "").split("\n").sort()).toEqual(files);
    expect(files.filter((file) => /^src\/|\.test\.|\.map$|fixtures|(?<!\.d)\.ts$/.test(file))).toEqual([]);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(["README.md", "LICENSE"]));
    expect(readFileSync(path.join(folder, "package.json"), "utf8")).not.toMatch(/"scripts"|workspace:/);
  }
});

test("core installs from npm and each room loads", async () => {
  const world = await freshWorld("v1");
  await succeed(world, "npm", ["install", "--prefix", world.home, "opencode-plugin-core"]);
  const script = `for (const room of ["client", "config", "plugin"]) console.log(Object.keys(await import("opencode-plugin-core/" + room)))`;
  const exported = await succeed(world, process.execPath, ["--input-type=module", "-e", script]);
  expect(exported).toMatch(/findOpencode.*createConfig.*definePlugin/s);
});

test("the codemap command works from a global install", async () => {
  const world = await freshWorld("v1");
  await succeed(world, "npm", ["install", "-g", "--prefix", world.home, "opencode-codemapper"]);
  const output = await succeed(
    world,
    path.join(world.home, "bin/codemap"),
    ["expand", "greet"],
    world.project(PROJECT).dir,
  );
  expect(output).toMatch(/main.*start|start.*main/s);
});
