import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { createWorld, hostBin, packageDir, repositoryRoot, startClaude, startServer, writeFiles } from "testkit";
import { onBothHosts } from "testkit/vitest";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { packAll } from "../src/pack.ts";
import { MAIN_JOBS, PROJECT } from "./main-jobs.ts";
import { installSteps } from "./manual.ts";
import { startRegistry } from "./registry.ts";

const scratch = mkdtempSync(path.join(os.tmpdir(), "install-"));
const gitDir = path.join(scratch, "repository", ".git");
let packed;
let registry;

beforeAll(async () => {
  const repository = path.dirname(gitDir);
  await execa("git", ["init", "--quiet", repository]);
  // The hosts cannot install from a repository that has no HEAD.
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  await execa("git", [...identity, "commit", "--allow-empty", "-m", "Start"], { cwd: repository });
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
  const env = {
    npm_config_registry: registry.url,
    npm_config_offline: "false",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  const world = await createWorld(host, { env });
  onTestFinished(() => world.close());
  writeFiles(world.home, { ".npmrc": `registry=${registry.url}\naudit=false\nfund=false\nupdate-notifier=false\n` });
  return world;
}

async function succeed(world, command, args, cwd = world.home) {
  const { code, stdout, stderr } = await world.exec(command, args, { cwd });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

const readme = (name) => path.join(packageDir(name), "README.md");
const gitUrl = (name) => `git+${pathToFileURL(path.dirname(gitDir))}#${packed[name].tag}`;
const addToConfig = (world, config) =>
  writeFiles(world.configDir, { "opencode.json": JSON.stringify({ ...world.config, ...config }) });
const add = (world, spec) =>
  succeed(world, world.bin, world.host === "v1" ? ["plugin", spec, "-g"] : ["plugin", "add", spec]);
const followReadme = (world, name, cwd) => succeed(world, "sh", ["-ec", installSteps(readme(name), "sh")], cwd);

const ROUTES = {
  "its npm name": add,
  "a git URL": (world, name) => add(world, gitUrl(name)),
  "its tarball"(world, name) {
    const spec = `${name}@file:${packed[name].tarball}`;
    return world.host === "v1" ? add(world, spec) : addToConfig(world, { plugin: [spec] });
  },
  "its README's steps"(world, name) {
    if (world.host === "v1") return followReadme(world, name, repositoryRoot);
    addToConfig(world, JSON.parse(installSteps(readme(name), "json").replace("/path/to/clone/", repositoryRoot)));
  },
};

onBothHosts("installed alone", (host) => {
  describe.each(Object.keys(MAIN_JOBS))("%s", (name) => {
    test.each(Object.keys(ROUTES))("does its main job from %s", async (route) => {
      const world = await freshWorld(host);
      await ROUTES[route](world, name);
      const { dir } = world.project(PROJECT);
      const server = await startServer(world);
      await MAIN_JOBS[name]({ world, server, dir, session: await server.session(dir) });
    });
  });
});

describe("the Claude plugin reviews a change", () => {
  const NAME = "claude-plugin-opencode";
  const VERDICT = { verdict: "SHIP", summary: "The change is sound.", findings: [] };

  function changedProject(world) {
    world.model.script(() => ({ text: JSON.stringify(VERDICT) }));
    const project = world.project(PROJECT);
    project.write({ "greet.py": "print('hi')\n" });
    return project.dir;
  }

  /** What a clone of this repository has of the plugin: no node_modules, and only the build that is committed. */
  function cloneOf(world) {
    const clone = world.project();
    cpSync(path.join(repositoryRoot, ".claude-plugin"), path.join(clone.dir, ".claude-plugin"), { recursive: true });
    cpSync(packed[NAME].folder, path.join(clone.dir, "packages", NAME), { recursive: true });
    clone.commit();
    return clone;
  }

  async function install(world, marketplace) {
    await succeed(world, hostBin("claude"), ["plugin", "marketplace", "add", marketplace]);
    await succeed(world, hostBin("claude"), ["plugin", "install", "opencode@opencode-cc"]);
  }

  const MARKETPLACES = {
    "its README's steps"(world) {
      world.env.PATH = path.dirname(hostBin("claude")) + path.delimiter + world.env.PATH;
      return followReadme(world, NAME, cloneOf(world).dir);
    },
    async "a git URL"(world) {
      // Claude Code takes no file: URL, so git is told where this one lives.
      const url = "https://example.invalid/plugins.git";
      const clone = cloneOf(world);
      clone.git("config", "--global", `url.${pathToFileURL(clone.dir)}.insteadOf`, url);
      await install(world, url);
    },
    "its unpacked tarball": (world) => install(world, packed[NAME].folder),
  };

  test.each(Object.keys(MARKETPLACES))("in Claude Code, installed from %s", async (route) => {
    const world = await freshWorld("v2");
    await MARKETPLACES[route](world);
    const claude = await startClaude(world);
    onTestFinished(() => claude.close());
    const { stdout, stderr } = await claude.exec(["-p"], { cwd: changedProject(world), input: "/opencode:review" });
    expect(stdout, stderr).toContain(VERDICT.summary);
  });

  test("as a command, from a global install", async () => {
    const world = await freshWorld("v1");
    await succeed(world, "npm", ["install", "-g", "--prefix", world.home, NAME]);
    const command = path.join(world.home, "bin/opencode-companion");
    expect(JSON.parse(await succeed(world, command, ["review", "--json"], changedProject(world)))).toMatchObject({
      verdict: "SHIP",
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
